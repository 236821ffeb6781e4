#include "formats/level_checks.hpp"

#include <fmt/format.h>

#include <map>

#include "game/boss.hpp"
#include "game/seating.hpp"

namespace fox {
namespace {

// Box2D takes seconds over a step in which hundreds of bodies share a spot.
constexpr size_t largest_pile = 8;
constexpr double tolerated_overlap_m = 0.1;
constexpr size_t most_parts = 200'000;

// What is near the hero is all simulated at once. A bridge's slat hangs on three joints, and costs as much as this many
// crates.
constexpr size_t bodies_per_part = 4;
constexpr size_t most_bodies_at_full_speed = 2400;
constexpr size_t most_bodies_together = 40'000;

Shape core_of(const Placement& placement) {
    if (!placement.blueprint.body) return Shape::circle(tolerated_overlap_m, placement.centre());
    if (placement.blueprint.walks) return Shape::circle(placement.blueprint.size.y / 2, placement.centre());
    return placement.blueprint.body->shape.placed(placement.centre(), placement.angle_rad)
        .shrunk(tolerated_overlap_m / 2);
}

bool is_solid(const Placement& placement) {
    return placement.blueprint.body && placement.blueprint.body->solidity == Solidity::solid;
}

bool is_loose(const Placement& placement) {
    return placement.blueprint.is_loose() || !placement.blueprint.parts.empty();
}

bool is_beyond_the_ends(const Level& level, Vec2 point) {
    return point.x < level.extent.min.x || point.x > level.extent.max.x;
}

// For a point inside the terrain. Authors who come from other tools expect y to go down.
std::string where_the_ground_is(const Level& level, Vec2 point) {
    for (double rise_m = 1; rise_m < 4 * world_limit_m; rise_m *= 1.5) {
        if (const auto ground = level.terrain.ground_below(point + up * rise_m, rise_m))
            return fmt::format(". y goes up, and the ground here is at y = {:g}",
                               std::round(ground->y * 100) / 100 + 0.0);
    }
    return "";
}

// A place where the hero appears: the start or a checkpoint.
void check_arrival(const Level& level, const Tuning& tuning, Vec2 foot, std::string_view what, const ValueReader& place,
                   bool is_whole) {
    if (is_beyond_the_ends(level, foot)) {
        if (!is_whole) return;
        return place.error(fmt::format("{} is beyond the level's ends; x must be from {} to {}", what,
                                       level.extent.min.x, level.extent.max.x));
    }
    const auto centre = standing_room(level.terrain, foot, tuning.hero.radius_m);
    if (!centre) {
        return place.error(
            fmt::format("{} is inside the terrain or has no room for the hero; move it into the open{}", what,
                        level.terrain.contains(foot + up * forgiven_depth_m) ? where_the_ground_is(level, foot) : ""));
    }
    const Shape hero = Shape::circle(tuning.hero.radius_m - tolerated_overlap_m, *centre);
    bool has_floor = level.terrain.ground_below(*centre, centre->y - level.extent.min.y + 1).has_value();
    for (const ThingId id :
         level.object_index.find(hero.bounds().with(Vec2{centre->x, level.extent.min.y - tuning.world.pit_depth_m}))) {
        const Placement& other = level.objects[id];
        const Blueprint& blueprint = other.blueprint;
        has_floor = has_floor || blueprint.bears_hero || !blueprint.parts.empty() ||
                    (blueprint.body && blueprint.body->solidity != Solidity::target);
        const bool in_body = is_solid(other) && gap(hero, core_of(other)) == 0;
        const bool in_hazard =
            blueprint.deadly && blueprint.touch_area &&
            gap(hero, blueprint.touch_area->placed(other.centre(), other.angle_rad)) <= tolerated_overlap_m;
        if (in_body || in_hazard) {
            return place.error(fmt::format("{} is inside the {} at [{:g}, {:g}]; move one of them", what,
                                           other.kind->name(), other.at.x, other.at.y));
        }
    }
    if (!has_floor && is_whole)
        place.error(fmt::format("{} is over a pit, so the hero would fall without end; put ground under it", what));
}

void report_pile(const Placement& placement, const ValueReader& place) {
    place.error(fmt::format("this {} overlaps {} or more others on one spot; spread them out", placement.kind->name(),
                            largest_pile));
}

// Those that a loose thing would be thrown out of: earlier loose ones, and all other solid ones.
std::vector<ThingId> overlapped_by(const Level& level, ThingId id) {
    const Placement& own = level.objects[id];
    const Shape core = core_of(own);
    std::vector<ThingId> overlapped;
    for (const ThingId other_id : level.object_index.find(core.bounds())) {
        const Placement& other = level.objects[other_id];
        const bool counts = is_loose(other) ? other_id < id : is_solid(other) && is_solid(own);
        if (counts && core_of(other).bounds().overlaps(core.bounds()) && gap(core, core_of(other)) == 0)
            overlapped.push_back(other_id);
        if (overlapped.size() == largest_pile) break;
    }
    return overlapped;
}

// Says whether there is none. The other checks would be slow on one.
bool check_for_a_heap(const Level& level, const LevelPlaces& places) {
    std::map<std::pair<int64_t, int64_t>, size_t> counts;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const Vec2 spot = level.objects[id].at / (2 * tolerated_overlap_m);
        if (++counts[{std::llround(spot.x), std::llround(spot.y)}] <= largest_pile) continue;
        report_pile(level.objects[id], places.objects[id]);
        return false;
    }
    return true;
}

// Counts the moving bodies in squares of the size that is awake at once, which overlap by three quarters.
// Says whether the level can be played at all.
bool check_for_a_crowd(const Level& level, const Tuning& tuning, const LevelPlaces& places) {
    constexpr int cells_per_square = 4;
    const double square_m = 2 * tuning.world.wake_distance_m;
    std::map<std::pair<int, int>, size_t> counts;
    bool has_warned = false;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const Placement& object = level.objects[id];
        const size_t bodies = (object.blueprint.walks || object.blueprint.is_loose() ? 1 : 0) +
                              bodies_per_part * object.blueprint.parts.size();
        if (bodies == 0) continue;
        const Vec2 cell = object.at * (cells_per_square / square_m);
        size_t most = 0;
        for (int column = 0; column < cells_per_square; ++column) {
            for (int row = 0; row < cells_per_square; ++row) {
                const std::pair square{static_cast<int>(std::floor(cell.x)) - column,
                                       static_cast<int>(std::floor(cell.y)) - row};
                most = std::max(most, counts[square] += bodies);
            }
        }
        const auto message = [&](size_t limit, std::string_view result) {
            return fmt::format(
                "with this {}, a square of {:g} m holds over {} moving bodies, counting each slat of a bridge as {}, "
                "{}; spread them out",
                object.kind->name(), square_m, limit, bodies_per_part, result);
        };
        if (most > most_bodies_together) {
            places.objects[id].error(message(most_bodies_together, "which is the limit"));
            return false;
        }
        if (most > most_bodies_at_full_speed && !std::exchange(has_warned, true))
            places.objects[id].warning(message(most_bodies_at_full_speed, "so the game may run slowly there"));
    }
    return true;
}

void check_piles(const Level& level, const LevelPlaces& places) {
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        if (!is_loose(level.objects[id])) continue;
        const std::string_view kind = level.objects[id].kind->name();
        const std::vector<ThingId> overlapped = overlapped_by(level, id);
        if (overlapped.size() == largest_pile) return report_pile(level.objects[id], places.objects[id]);
        if (overlapped.empty()) continue;
        const Placement& other = level.objects[overlapped.front()];
        places.objects[id].warning(
            fmt::format("this {} overlaps the {} at [{:g}, {:g}], and will be forced out; move one of them", kind,
                        other.kind->name(), other.at.x, other.at.y));
    }
}

void check_boss(const Level& level, const Placement& boss, const ValueReader& place) {
    const double phase = boss.props_of<Boss>().phase;
    if (phase != std::floor(phase)) place.error(R"("phase" must be 1, 2 or 3)");
    for (const ThingId id : boss.targets) {
        const Placement& next = level.objects[id];
        if (next.kind == boss.kind && next.props_of<Boss>().phase <= phase)
            place.error("a boss's targets may name only a later phase of it, or it would never appear");
    }
}

void check_object(const Level& level, const Tuning& tuning, const Placement& placement, const ValueReader& place,
                  bool is_whole) {
    const std::string_view kind = placement.kind->name();
    if (placement.blueprint.is_boss) check_boss(level, placement, place);
    if (placement.blueprint.is_arrival)
        return check_arrival(level, tuning, placement.at, fmt::format("this {}", kind), place, is_whole);
    if (placement.blueprint.seating == Seating::as_placed && !placement.blueprint.is_free()) return;
    if (is_whole && is_beyond_the_ends(level, placement.at)) {
        place.warning(fmt::format("this {} is beyond the level's ends, at x = {} and {}", kind, level.extent.min.x,
                                  level.extent.max.x));
    } else if (level.terrain.contains(placement.centre()) ||
               (placement.blueprint.is_free() && level.terrain.touches(core_of(placement)))) {
        place.warning(
            fmt::format("this {} is inside the terrain; \"at\" is its bottom centre, and only {} m is forgiven{}", kind,
                        forgiven_depth_m, where_the_ground_is(level, placement.at)));
    }
}

}  // namespace

bool check_part_count(const Level& level, const Tuning& tuning, const LevelPlaces& places) {
    size_t parts = 0;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const Placement& object = level.objects[id];
        parts += object.kind->blueprint(object.props, {object.at, tuning}).parts.size();
        if (parts <= most_parts) continue;
        places.objects[id].error(fmt::format("the level's bridges pass the limit of {} slats here", most_parts));
        return false;
    }
    return true;
}

void check_design(const Level& level, const Tuning& tuning, const LevelPlaces& places) {
    if (!check_for_a_heap(level, places) || !check_for_a_crowd(level, tuning, places)) return;
    if (places.start) check_arrival(level, tuning, level.start, "the start", *places.start, places.is_whole);
    for (size_t id = 0; id < level.objects.size(); ++id)
        check_object(level, tuning, level.objects[id], places.objects[id], places.is_whole);
    check_piles(level, places);
}

}  // namespace fox
