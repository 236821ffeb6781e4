#include "tiled/place/free_space_finder.hpp"

#include "formats/json/json_writer.hpp"
#include "game/level/ground_snap.hpp"

namespace fox::tiled {
namespace {

constexpr double deepest_burial_m = 1.5;
constexpr double touch_m = 0.03;  // Objects that overlap by less than this only touch.
constexpr double spawn_margin_m = 0.4;
// The level's checks allow eight objects on one spot. This is lower, as others may be lifted onto it from just below.
constexpr size_t largest_crowd = 6;

// A rope and a wheel are mostly air, and pass through other things.
bool takes_room(const EntitySpec& spec) {
    if (spec.is_rope || spec.turns_riders) return false;
    return spec.body || spec.walks || !spec.parts.empty();
}

}  // namespace

FreeSpaceFinder::FreeSpaceFinder(const TerrainShapes& shapes, const Tuning& tuning) : tuning_(tuning) {
    terrain_level_.build(shapes, {}, tuning);
}

template <class Test>
bool FreeSpaceFinder::any_in(const Bounds& area, const Test& test) const {
    return std::ranges::any_of(object_index_.find(area),
                               [&](int id) { return boxes_[id].overlaps(area) && test(objects_[id]); });
}

std::optional<Vec2> FreeSpaceFinder::floor_under(Vec2 point, double reach_m) const {
    if (!terrain().contains(point + up * touch_m)) {
        const auto ground = terrain().ground_below(point + up * touch_m, reach_m + touch_m);
        return ground ? std::optional(Vec2{point.x, ground->y}) : std::nullopt;
    }
    std::optional<Vec2> lowest;
    for (const auto& [y, edge] : terrain().surfaces_at(point.x, point.y, point.y + deepest_burial_m)) {
        if (edge->is_solid() && edge->normal().y > 0) lowest = Vec2{point.x, y};
    }
    return lowest;
}

bool FreeSpaceFinder::has_room(const ImportedObject& planned) const {
    const Bounds box = planned.box().grown(-touch_m);
    if (box.min.x < extent().min.x || box.max.x > extent().max.x) return false;
    const EntitySpec& spec = planned.spec;
    const Shape body = spec.is_dynamic() ? Shape::box(box.size(), box.centre())
                                         : Shape::circle(std::min(box.size().x, box.size().y) / 2, box.centre());
    return !terrain().touches(body) && is_clear_of_others(planned) && !terrain().contains(body.centre);
}

bool FreeSpaceFinder::overlaps_spawn_area(const Bounds& box) const {
    return std::ranges::any_of(spawn_index_.find(box), [&](int id) { return spawn_areas_[id].overlaps(box); });
}

bool FreeSpaceFinder::is_clear_of_others(const ImportedObject& planned) const {
    if (!takes_room(planned.spec)) return true;
    const Bounds box = planned.box().grown(-touch_m);
    return !overlaps_spawn_area(box) &&
           !any_in(box, [](const ImportedObject& other) { return takes_room(other.spec); });
}

std::optional<Vec2> FreeSpaceFinder::room_near(ImportedObject planned, Vec2 at) const {
    constexpr double step_m = 0.1;
    for (int steps = 0; steps * step_m <= deepest_burial_m; ++steps) {
        for (const Vec2 way : {up, Vec2{1, 0}, Vec2{-1, 0}, -up}) {
            planned.at = at + way * (steps * step_m);
            if (has_room(planned)) return planned.at;
            if (steps == 0) break;
        }
    }
    return std::nullopt;
}

bool FreeSpaceFinder::is_safe(Vec2 foot) const {
    const double radius_m = tuning_.hero.radius_m;
    if (foot.x - radius_m < extent().min.x || foot.x + radius_m > extent().max.x) return false;
    const double min_normal_y = std::cos(radians(tuning_.walking.steepest_slope_deg));
    for (const double aside_m : {0.0, -radius_m / 2, radius_m / 2}) {
        const auto ground = terrain().ground_below(foot + Vec2{aside_m, radius_m}, 2 * radius_m);
        if (!ground || ground->edge->normal().y < min_normal_y) return false;
    }
    const auto centre = standing_centre(terrain(), foot, radius_m);
    return centre && !any_in(Bounds::around(*centre, {radius_m, radius_m}).grown(spawn_margin_m),
                             [](const ImportedObject& other) { return other.spec.deadly || takes_room(other.spec); });
}

std::optional<Vec2> FreeSpaceFinder::safe_place_near(Vec2 point) const {
    constexpr double step_m = 0.25;
    constexpr int most_steps = 16;
    for (int steps = 0; steps <= most_steps; ++steps) {
        for (const int way : {1, -1}) {
            const auto floor = floor_under(round_to_millimetres(point + Vec2{way * steps * step_m, 0}));
            if (floor && is_safe(round_to_millimetres(*floor))) return round_to_millimetres(*floor);
        }
    }
    return std::nullopt;
}

bool FreeSpaceFinder::is_deadly(Vec2 foot) const {
    return any_in(Bounds{foot, foot}.grown(touch_m), [](const ImportedObject& other) { return other.spec.deadly; });
}

bool FreeSpaceFinder::has_enemy_near(Vec2 point, double reach_m) const {
    return any_in(Bounds::around(point, {reach_m, reach_m}),
                  [](const ImportedObject& other) { return other.spec.walks; });
}

bool FreeSpaceFinder::is_crowded(Vec2 at) const {
    size_t crowd = 0;
    const Bounds spot = Bounds::around(at, {0.25, 2 * max_snap_depth_m});
    return any_in(spot,
                  [&](const ImportedObject& other) { return spot.contains(other.at) && ++crowd == largest_crowd; });
}

std::string FreeSpaceFinder::why_no_room(const ImportedObject& planned) const {
    if (planned.at.x < extent().min.x || planned.at.x > extent().max.x) return "it is beyond the ends of the ground";
    if (std::abs(planned.at.y) > world_limit_m - 1) return "it is above or below the limits of a level";
    if (is_crowded(round_to_millimetres(planned.at))) return "it is one of a heap on one spot";
    if (takes_room(planned.spec)) {
        if (overlaps_spawn_area(planned.box())) return "it is in the hero's way at the start or at a checkpoint";
        std::string_view other_kind;
        const bool overlaps = any_in(planned.box().grown(-touch_m), [&](const ImportedObject& other) {
            other_kind = other.kind->name();
            return takes_room(other.spec);
        });
        if (overlaps) return "the " + std::string(other_kind) + " that is there leaves no room for it";
    }
    if (terrain().contains(planned.box().centre())) return "it is buried in the ground";
    return "the ground around it leaves no room for it";
}

bool FreeSpaceFinder::add(ImportedObject planned) {
    planned.at = round_to_millimetres(planned.at);
    if (planned.at.x < extent().min.x || planned.at.x > extent().max.x || std::abs(planned.at.y) > world_limit_m - 1)
        return false;
    if (is_crowded(planned.at)) return false;
    LevelObject snapped{.at = planned.at, .angle_rad = planned.spec.angle_rad, .spec = planned.spec};
    snap_to_ground(snapped, terrain());
    const Shape body = Shape::box(planned.spec.size).transformed(snapped.centre(), snapped.angle_rad);
    const Bounds box = planned.box().with(body.bounds());
    if (takes_room(planned.spec) && overlaps_spawn_area(box.grown(-touch_m))) return false;
    object_index_.insert(static_cast<int>(objects_.size()), box);
    boxes_.push_back(box);
    objects_.push_back(std::move(planned));
    return true;
}

void FreeSpaceFinder::set_links(size_t index, const FieldValues& requested) {
    ImportedObject& object = objects_[index];
    object.fields_json = plan_object(object.kind->name(), requested, tuning_).fields_json;
    object.requested = requested;
}

void FreeSpaceFinder::reserve_spawn_area(Vec2 foot) {
    const double radius_m = tuning_.hero.radius_m;
    const Vec2 centre = standing_centre(terrain(), foot, radius_m).value();
    spawn_areas_.push_back(Bounds::around(centre, {radius_m, radius_m}).grown(spawn_margin_m));
    spawn_index_.insert(static_cast<int>(spawn_areas_.size()) - 1, spawn_areas_.back());
}

}  // namespace fox::tiled
