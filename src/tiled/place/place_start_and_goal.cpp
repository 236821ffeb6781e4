#include <fmt/format.h>

#include "formats/json/json_writer.hpp"
#include "game/kinds/logic/goal.hpp"
#include "tiled/place/object_properties.hpp"
#include "tiled/place/placement.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/report/lost_details.hpp"

namespace fox::tiled {
namespace {

constexpr double enemy_clearance_m = 3;  // A start that the import chooses should be this far from enemies.
constexpr size_t most_starts_tried = 6;
constexpr double nearest_goal_m = 2;
constexpr double arch_half_width_m = 1.4;
constexpr size_t most_goals = 20;

bool add_goal(Vec2 at, FreeSpaceFinder& placement) {
    ImportedObject goal = plan_object(Goal::name, {}, placement.tuning());
    goal.at = at;
    return placement.add(std::move(goal));
}

// Returns the position for a goal. It stands on the ground if that is near, and otherwise stays in the air.
std::optional<Vec2> goal_position(const LevelObjectCandidate& item, const FreeSpaceFinder& placement) {
    if (!item.box.overlaps(placement.extent().grown(placement.tuning().world.pit_depth_m))) return std::nullopt;
    const double margin_m = std::min(arch_half_width_m, placement.extent().size().x / 2);
    const Vec2 middle{std::min(std::max(item.box.centre().x, placement.extent().min.x + margin_m),
                               placement.extent().max.x - margin_m),
                      std::clamp(item.box.centre().y, -world_limit_m, world_limit_m)};
    const auto floor = placement.safe_place_near(middle);
    if (floor && floor->y >= item.box.min.y - placement.tuning().jump.height_m) return floor;
    if (placement.terrain().contains(middle)) return std::nullopt;
    return Vec2{middle.x, std::max(item.box.min.y, middle.y - 2)};
}

void add_marked_goals(std::vector<const LevelObjectCandidate*> items, size_t most, Vec2 start, Polyline& goals,
                      FreeSpaceFinder& placement, ImportReport& report) {
    std::ranges::stable_sort(items, {},
                             [&](const LevelObjectCandidate* item) { return -distance(item->box.centre(), start); });
    for (const LevelObjectCandidate* item : items) {
        const ReportedMapPart what = item->description();
        if (goals.size() >= most) {
            report.add_omission(what, most == most_goals ? fmt::format("an exit past the limit of {} goals", most_goals)
                                                         : "no switch activates it, and something else is the goal");
            continue;
        }
        const auto at = goal_position(*item, placement);
        const auto is_beside = [&](Vec2 other) { return distance(*at, other) < nearest_goal_m; };
        if (at && (is_beside(start) || std::ranges::any_of(goals, is_beside))) {
            report.add_omission(
                what, is_beside(start) ? "an exit right beside the start" : "an exit right beside another goal");
        } else if (at && add_goal(*at, placement)) {
            goals.push_back(*at);
            report.add_guess(what, "goal, at " + json_of(*at));
            report_lost_details(*item, report);
        } else {
            report.add_omission(what, at ? "an exit on a spot where too many things are heaped"
                                      : placement.terrain().contains(item->box.centre())
                                          ? "an exit that is buried in the ground"
                                          : "an exit that is far from all ground");
        }
    }
}

// Returns whether the goal's arch would stand on both its feet, clear of walls and roofs.
bool suits_a_goal(Vec2 at, const Terrain& terrain) {
    const auto has_foot = [&](double aside_m) {
        return terrain.ground_below(at + Vec2{aside_m, 0.2}, 0.4).has_value();
    };
    return has_foot(-arch_half_width_m) && has_foot(arch_half_width_m) &&
           !terrain.touches(Shape::box({2 * arch_half_width_m, 3.2}, at + up * 2));
}

void add_farthest_goal(const Polyline& places, Vec2 start, FreeSpaceFinder& placement, ImportReport& report) {
    constexpr double good_site_bonus_m = 10;
    std::optional<Vec2> best;
    double best_score = 0;
    for (const Vec2 place : places) {
        if (distance(place, start) < nearest_goal_m) continue;
        // Height counts for more than depth, which only takes a fall.
        const Vec2 away = place - start;
        const double distance_m = std::abs(away.x) + std::max(away.y, -away.y / 4);
        const double score =
            distance_m + (suits_a_goal(place, placement.terrain()) ? std::min(distance_m, good_site_bonus_m) : 0);
        if (score <= best_score) continue;
        best = place;
        best_score = score;
    }
    if (!best || !add_goal(*best, placement))
        return report.add_omission({"the goal"}, "none is marked, and no place suits one");
    report.add_guess({"the goal"},
                     fmt::format("none is marked, so {}, as far as he seems able to get", json_of(*best)));
}

}  // namespace

std::optional<Vec2> find_marked_start(const MapContents& contents, const FreeSpaceFinder& placement,
                                      ImportReport& report) {
    std::vector<const LevelObjectCandidate*> items = items_with_role(contents, ItemRole::start);
    std::ranges::stable_sort(items, std::greater(),
                             [](const LevelObjectCandidate* item) { return item->classification().source; });
    std::optional<Vec2> start;
    for (const LevelObjectCandidate* item : items) {
        const ReportedMapPart what = item->description();
        if (start) {
            const bool is_by_layer = item->classification().source == RoleClassification::Source::layer;
            report.add_omission(what, is_by_layer ? "only its layer says what it is, and something else is the start"
                                                  : "something else is the start");
            continue;
        }
        if (placement.extent().grown(world_limit_m).contains(item->box.centre()))
            start = placement.safe_place_near(item->box.centre());
        start ? report.add_guess(what, "the start, at " + json_of(*start))
              : report.add_omission(what, "a start with no safe ground under it");
        if (start) report_lost_details(*item, report);
    }
    return start;
}

Vec2 choose_start(const ReachabilityGraph& graph, const FreeSpaceFinder& placement, ImportReport& report) {
    const std::vector<ReachabilityGraph::StandingSpot>& all = graph.spots();
    std::vector<std::tuple<bool, double, double, double, int>> order;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (!all[index].is_safe) continue;
        // Prefer spots away from enemies, then the leftmost stretch of a few metres, then the lowest spot in it, and
        // then one that is a little way in from the level's end.
        const double in_m = all[index].at.x - placement.extent().min.x;
        order.emplace_back(placement.has_enemy_near(all[index].at, enemy_clearance_m), std::floor(in_m / 4),
                           all[index].at.y, std::abs(in_m - 1.5), index);
    }
    if (order.empty())
        throw ImportError("there is no safe place for the hero to stand; try another --solid or --scale");
    std::ranges::sort(order);

    std::vector<std::pair<Vec2, size_t>> tried;
    std::vector<bool> is_covered(all.size());
    size_t widest = 0;
    for (auto entry = order.begin(); entry != order.end() && tried.size() < most_starts_tried; ++entry) {
        const int index = std::get<int>(*entry);
        if (is_covered[index]) continue;
        const std::vector<int> reached = graph.reached_from(all[index].at);
        for (const int other : reached) is_covered[other] = true;
        tried.emplace_back(all[index].at, reached.size());
        widest = std::max(widest, reached.size());
    }
    const Vec2 start = std::ranges::find_if(tried, [&](const auto& one) { return 2 * one.second >= widest; })->first;
    report.add_guess({"the start"}, fmt::format("none is marked, so {}, on safe ground at the left", json_of(start)));
    return start;
}

void place_goals(const MapContents& contents, const std::vector<ItemPlan>& plans, const Polyline& reached, Vec2 start,
                 FreeSpaceFinder& placement, ImportReport& report) {
    std::vector<const LevelObjectCandidate*> doors;
    for (size_t index = 0; index < plans.size(); ++index) {
        const LevelObjectCandidate& item = contents.items[index];
        if (item.classification().role != ItemRole::door || plans[index].is_target) continue;
        if (is_called(item, lock_names) && !is_called(item, "door gate")) {
            report.add_omission(item.description(), "a lock that no key opens");
        } else {
            doors.push_back(&item);
        }
    }
    Polyline goals;
    add_marked_goals(items_with_role(contents, ItemRole::goal), most_goals, start, goals, placement, report);
    add_marked_goals(doors, 1, start, goals, placement, report);
    if (goals.empty()) add_farthest_goal(reached, start, placement, report);
}

}  // namespace fox::tiled
