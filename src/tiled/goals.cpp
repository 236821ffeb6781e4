#include "tiled/goals.hpp"

#include <fmt/format.h>

#include "formats/json_values.hpp"
#include "tiled/losses.hpp"

namespace fox::tiled {
namespace {

constexpr double nearest_goal_m = 2;
constexpr double arch_half_width_m = 1.4;
constexpr size_t most_goals = 20;

bool add_goal(Vec2 at, Lot& lot) {
    Draft goal = draft_of("goal", {}, lot.tuning());
    goal.at = at;
    return lot.add(std::move(goal));
}

// It stands on the ground if that is near. One that is high in the air stays there.
std::optional<Vec2> goal_place(const Find& find, const Lot& lot) {
    if (!find.box.overlaps(lot.extent().grown(lot.tuning().world.pit_depth_m))) return std::nullopt;
    const double margin_m = std::min(arch_half_width_m, lot.extent().size().x / 2);
    const Vec2 middle{
        std::min(std::max(find.box.centre().x, lot.extent().min.x + margin_m), lot.extent().max.x - margin_m),
        std::clamp(find.box.centre().y, -world_limit_m, world_limit_m)};
    const auto floor = lot.safe_place_near(middle);
    if (floor && floor->y >= find.box.min.y - lot.tuning().jump.height_m) return floor;
    if (lot.terrain().contains(middle)) return std::nullopt;
    return Vec2{middle.x, std::max(find.box.min.y, middle.y - 2)};
}

void add_marked_goals(std::vector<const Find*> finds, size_t most, Vec2 start, Polyline& goals, Lot& lot,
                      Notes& notes) {
    std::ranges::stable_sort(finds, {}, [&](const Find* find) { return -distance(find->box.centre(), start); });
    for (const Find* find : finds) {
        const Subject what = find->description();
        if (goals.size() >= most) {
            notes.left_out(what, most == most_goals ? fmt::format("an exit past the limit of {} goals", most_goals)
                                                    : "no switch works it, and something else is the goal");
            continue;
        }
        const auto at = goal_place(*find, lot);
        const auto is_beside = [&](Vec2 other) { return distance(*at, other) < nearest_goal_m; };
        if (at && (is_beside(start) || std::ranges::any_of(goals, is_beside))) {
            notes.left_out(what,
                           is_beside(start) ? "an exit right beside the start" : "an exit right beside another goal");
        } else if (at && add_goal(*at, lot)) {
            goals.push_back(*at);
            notes.guessed(what, "goal, at " + json_of(*at));
            note_lost_details(*find, notes);
        } else {
            notes.left_out(what, at ? "an exit on a spot where too many things are heaped"
                                 : lot.terrain().contains(find->box.centre()) ? "an exit that is buried in the ground"
                                                                              : "an exit that is far from all ground");
        }
    }
}

// Whether the goal's arch would stand on both its feet, clear of walls and roofs.
bool suits_a_goal(Vec2 at, const Terrain& terrain) {
    const auto has_foot = [&](double aside_m) {
        return terrain.ground_below(at + Vec2{aside_m, 0.2}, 0.4).has_value();
    };
    return has_foot(-arch_half_width_m) && has_foot(arch_half_width_m) &&
           !terrain.touches(Shape::box({2 * arch_half_width_m, 3.2}, at + up * 2));
}

void add_farthest_goal(const Polyline& places, Vec2 start, Lot& lot, Notes& notes) {
    constexpr double worth_of_a_good_site_m = 10;
    std::optional<Vec2> best;
    double best_score = 0;
    for (const Vec2 place : places) {
        if (distance(place, start) < nearest_goal_m) continue;
        // Height counts for more than depth, which only takes a fall.
        const Vec2 away = place - start;
        const double distance_m = std::abs(away.x) + std::max(away.y, -away.y / 4);
        const double score =
            distance_m + (suits_a_goal(place, lot.terrain()) ? std::min(distance_m, worth_of_a_good_site_m) : 0);
        if (score <= best_score) continue;
        best = place;
        best_score = score;
    }
    if (!best || !add_goal(*best, lot)) return notes.left_out({"the goal"}, "none is marked, and no place suits one");
    notes.guessed({"the goal"}, fmt::format("none is marked, so {}, as far as he seems able to get", json_of(*best)));
}

}  // namespace

void add_goals(const Survey& survey, const std::set<int64_t>& worked, const Polyline& reached, Vec2 start, Lot& lot,
               Notes& notes) {
    std::vector<const Find*> doors = finds_of(survey, Role::door);
    std::erase_if(doors, [&](const Find* door) { return door->object && worked.contains(door->object->id); });
    Polyline goals;
    add_marked_goals(finds_of(survey, Role::goal), most_goals, start, goals, lot, notes);
    add_marked_goals(doors, 1, start, goals, lot, notes);
    if (goals.empty()) add_farthest_goal(reached, start, lot, notes);
}

}  // namespace fox::tiled
