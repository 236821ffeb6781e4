#include "formats/level/level_checks.hpp"

#include <fmt/format.h>

#include <map>

#include "game/kinds/bosses/boss.hpp"
#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

// Box2D takes seconds for a step in which hundreds of bodies share one spot.
constexpr size_t largest_pile = 8;
constexpr double tolerated_overlap_m = 0.1;
constexpr size_t most_parts = 200'000;

// Everything near the hero is simulated at once. A bridge's slat hangs on three joints, and costs as much time as this
// many crates.
constexpr size_t bodies_per_part = 4;
constexpr size_t most_bodies_at_full_speed = 2400;
constexpr size_t most_bodies_together = 40'000;

// Returns the shape that is used to test for overlaps. A body is shrunk a little, so that it may touch others.
Shape overlap_shape(const LevelObject& object) {
    if (!object.spec.body) return Shape::circle(tolerated_overlap_m, object.centre());
    if (object.spec.walks) return Shape::circle(object.spec.size.y / 2, object.centre());
    return object.spec.body->shape.transformed(object.centre(), object.angle_rad).shrunk(tolerated_overlap_m / 2);
}

bool is_solid(const LevelObject& object) {
    return object.spec.body && object.spec.body->collision_mode == CollisionMode::solid;
}

bool is_dynamic(const LevelObject& object) {
    return object.spec.is_dynamic() || !object.spec.parts.empty();
}

bool is_beyond_the_ends(const Level& level, Vec2 point) {
    return point.x < level.extent.min.x || point.x > level.extent.max.x;
}

// Returns the end of a message about a point inside the terrain. It helps authors who come from tools in which y goes
// down.
std::string ground_height_hint(const Level& level, Vec2 point) {
    for (double rise_m = 1; rise_m < 4 * world_limit_m; rise_m *= 1.5) {
        if (const auto ground = level.terrain.ground_below(point + up * rise_m, rise_m))
            return fmt::format(". y goes up, and the ground here is at y = {:g}",
                               std::round(ground->y * 100) / 100 + 0.0);
    }
    return "";
}

// Checks a point where the hero spawns: the start or a checkpoint.
void check_spawn_point(const Level& level, const Tuning& tuning, Vec2 foot, std::string_view what,
                       const JsonValueReader& location, bool is_complete) {
    if (is_beyond_the_ends(level, foot)) {
        if (!is_complete) return;
        return location.error(fmt::format("{} is beyond the level's ends; x must be from {} to {}", what,
                                          level.extent.min.x, level.extent.max.x),
                              fmt::format("{} is beyond the level's ends; drag it over the ground", what));
    }
    const auto centre = standing_centre(level.terrain, foot, tuning.hero.radius_m);
    if (!centre) {
        return location.error(
            fmt::format("{} is inside the terrain or has no room for the hero; move it into the open{}", what,
                        level.terrain.contains(foot + up * max_snap_depth_m) ? ground_height_hint(level, foot) : ""),
            fmt::format("{} is inside the terrain or has no room for the hero; drag it into the open", what));
    }
    const Shape hero = Shape::circle(tuning.hero.radius_m - tolerated_overlap_m, *centre);
    bool has_floor = level.terrain.ground_below(*centre, centre->y - level.extent.min.y + 1).has_value();
    for (const EntityId id :
         level.object_index.find(hero.bounds().with(Vec2{centre->x, level.extent.min.y - tuning.world.pit_depth_m}))) {
        const LevelObject& other = level.objects[id];
        const EntitySpec& spec = other.spec;
        has_floor = has_floor || spec.supports_hero || !spec.parts.empty() ||
                    (spec.body && spec.body->collision_mode != CollisionMode::shots_only);
        const bool in_body = is_solid(other) && shape_distance(hero, overlap_shape(other)) == 0;
        const bool in_hazard =
            spec.deadly && spec.touch_area &&
            shape_distance(hero, spec.touch_area->transformed(other.centre(), other.angle_rad)) <= tolerated_overlap_m;
        if (in_body || in_hazard) {
            return location.error(fmt::format("{} is inside the {} at [{:g}, {:g}]; move one of them", what,
                                              other.kind->name(), other.at.x, other.at.y));
        }
    }
    if (!has_floor && is_complete)
        location.error(fmt::format("{} is over a pit, so the hero would fall without end; put ground under it", what));
}

void report_pile(const LevelObject& object, const JsonValueReader& location) {
    location.error(fmt::format("this {} overlaps {} or more others on one spot; spread them out", object.kind->name(),
                               largest_pile));
}

// Returns the objects that physics would force this dynamic one out of: earlier dynamic ones, and all other solid ones.
std::vector<EntityId> overlapped_by(const Level& level, EntityId id) {
    const LevelObject& object = level.objects[id];
    const Shape core = overlap_shape(object);
    std::vector<EntityId> overlapped;
    for (const EntityId other_id : level.object_index.find(core.bounds())) {
        const LevelObject& other = level.objects[other_id];
        const bool counts = is_dynamic(other) ? other_id < id : is_solid(other) && is_solid(object);
        if (counts && overlap_shape(other).bounds().overlaps(core.bounds()) &&
            shape_distance(core, overlap_shape(other)) == 0)
            overlapped.push_back(other_id);
        if (overlapped.size() == largest_pile) break;
    }
    return overlapped;
}

// Returns false if too many objects share one spot. The other checks would be slow on such a level.
bool check_objects_per_spot(const Level& level, const LevelSourceLocations& locations) {
    std::map<std::pair<int64_t, int64_t>, size_t> counts;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const Vec2 spot = level.objects[id].at / (2 * tolerated_overlap_m);
        if (++counts[{std::llround(spot.x), std::llround(spot.y)}] <= largest_pile) continue;
        report_pile(level.objects[id], locations.objects[id]);
        return false;
    }
    return true;
}

// Counts the moving bodies in squares as large as the area that is loaded at once. Neighbouring squares overlap by
// three quarters. Returns whether the level can be played at all.
bool check_body_density(const Level& level, const Tuning& tuning, const LevelSourceLocations& locations) {
    constexpr int cells_per_square = 4;
    const double square_m = 2 * tuning.world.wake_distance_m;
    std::map<std::pair<int, int>, size_t> counts;
    bool has_warned = false;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const LevelObject& object = level.objects[id];
        const size_t bodies = (object.spec.walks || object.spec.is_dynamic() ? 1 : 0) +
                              bodies_per_part * object.spec.parts.size() + object.spec.spawns.count;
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
            locations.objects[id].error(message(most_bodies_together, "which is the limit"));
            return false;
        }
        if (most > most_bodies_at_full_speed && !std::exchange(has_warned, true))
            locations.objects[id].warning(message(most_bodies_at_full_speed, "so the game may run slowly there"));
    }
    return true;
}

void check_overlaps(const Level& level, const LevelSourceLocations& locations) {
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        if (!is_dynamic(level.objects[id])) continue;
        const std::string_view kind = level.objects[id].kind->name();
        const std::vector<EntityId> overlapped = overlapped_by(level, id);
        if (overlapped.size() == largest_pile) return report_pile(level.objects[id], locations.objects[id]);
        if (overlapped.empty()) continue;
        const LevelObject& other = level.objects[overlapped.front()];
        locations.objects[id].warning(
            fmt::format("this {} overlaps the {} at [{:g}, {:g}], and will be forced out; move one of them", kind,
                        other.kind->name(), other.at.x, other.at.y));
    }
}

// A boss that walks is lifted on to the ground near its path, but one that flies needs room for its whole body.
bool is_stuck_at(const Level& level, const LevelObject& boss, Vec2 feet) {
    const double radius_m = boss.spec.size.y / 2;
    const Vec2 centre = feet + up * radius_m;
    return level.terrain.contains(centre) ||
           (boss.spec.flies && level.terrain.touches(Shape::circle(0.9 * radius_m, centre)));
}

void check_boss(const Level& level, const LevelObject& boss, const JsonValueReader& location) {
    const BossConfig& config = boss.config_of<BossBase>();
    const double phase = config.phase;
    if (phase != std::floor(phase))
        location.error(R"("phase" must be a whole number)",
                       "this boss's phase must be a whole number; set it in the inspector");
    if (config.runs() && config.path.empty()) location.warning(R"(this boss has nowhere to run; give it a "path")");
    if (config.has_a_path() && is_stuck_at(level, boss, config.path.back()))
        location.warning(R"(this boss's "path" ends inside the terrain, where it would be stuck; move its last point)");
    const auto can_daze = [](const BossAttack& attack) { return attack.daze_s > 0; };
    if (config.is_guarded && !config.attacks.empty() && std::ranges::none_of(config.attacks, can_daze))
        location.warning(R"(this boss is "guarded", so give one of its attacks a "daze" in which it can be hurt)");
    for (const EntityId id : boss.targets) {
        const LevelObject& next = level.objects[id];
        if (next.kind == boss.kind && next.config_of<BossBase>().phase <= phase)
            location.error("a boss's targets may name only a later phase of it, or it would never appear",
                           "a boss can be linked only to a later phase of it, or it would never appear");
    }
}

void check_object(const Level& level, const Tuning& tuning, const LevelObject& object, const JsonValueReader& location,
                  bool is_complete) {
    const std::string_view kind = object.kind->name();
    if (object.spec.is_boss) check_boss(level, object, location);
    if (object.spec.is_spawn_point)
        return check_spawn_point(level, tuning, object.at, fmt::format("this {}", kind), location, is_complete);
    if (object.spec.ground_snap == GroundSnap::as_placed && !object.spec.is_free()) return;
    if (is_complete && is_beyond_the_ends(level, object.at)) {
        location.warning(fmt::format("this {} is beyond the level's ends, at x = {} and {}", kind, level.extent.min.x,
                                     level.extent.max.x));
    } else if (level.terrain.contains(object.centre()) ||
               (object.spec.is_free() && level.terrain.touches(overlap_shape(object)))) {
        location.warning(
            fmt::format("this {} is inside the terrain; \"at\" is its bottom centre, and only {} m is forgiven{}", kind,
                        max_snap_depth_m, ground_height_hint(level, object.at)),
            fmt::format("this {} is inside the terrain; drag it up onto the ground", kind));
    }
}

}  // namespace

bool check_part_count(const Level& level, const Tuning& tuning, const LevelSourceLocations& locations) {
    size_t parts = 0;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const LevelObject& object = level.objects[id];
        parts += object.kind->make_spec(object.config, {object.at, tuning}).parts.size();
        if (parts <= most_parts) continue;
        locations.objects[id].error(fmt::format(
            "the level's bridges, ropes and wheels pass the limit of {} slats, links and platforms here", most_parts));
        return false;
    }
    return true;
}

void check_design(const Level& level, const Tuning& tuning, const LevelSourceLocations& locations) {
    if (!check_objects_per_spot(level, locations) || !check_body_density(level, tuning, locations)) return;
    if (locations.start)
        check_spawn_point(level, tuning, level.start, "the start", *locations.start, locations.is_complete);
    for (size_t id = 0; id < level.objects.size(); ++id)
        check_object(level, tuning, level.objects[id], locations.objects[id], locations.is_complete);
    check_overlaps(level, locations);
}

}  // namespace fox
