#include "tiled/lot.hpp"

#include "formats/json_values.hpp"
#include "game/seating.hpp"

namespace fox::tiled {
namespace {

constexpr double deepest_burial_m = 1.5;
constexpr double touch_m = 0.03;  // Things that merely touch do not overlap.
constexpr double elbow_room_m = 0.4;
// The level's checks allow eight on a spot, and each may be lifted onto it from a little below.
constexpr size_t largest_crowd = 6;

bool takes_room(const Blueprint& blueprint) {
    return blueprint.body || blueprint.walks || !blueprint.parts.empty();
}

}  // namespace

Lot::Lot(const TerrainPlan& plan, const Tuning& tuning) : tuning_(tuning) {
    bare_.build(plan, {}, tuning);
}

template <class Test>
bool Lot::any_in(const Bounds& area, const Test& test) const {
    return std::ranges::any_of(draft_index_.find(area),
                               [&](int id) { return boxes_[id].overlaps(area) && test(drafts_[id]); });
}

std::optional<Vec2> Lot::floor_under(Vec2 point, double reach_m) const {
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

bool Lot::has_room(const Draft& draft) const {
    const Bounds box = draft.box().grown(-touch_m);
    if (box.min.x < extent().min.x || box.max.x > extent().max.x) return false;
    const Blueprint& blueprint = draft.blueprint;
    const Shape body = blueprint.is_loose() ? Shape::box(box.size(), box.centre())
                                            : Shape::circle(std::min(box.size().x, box.size().y) / 2, box.centre());
    return !terrain().touches(body) && is_clear_of_others(draft) && !terrain().contains(body.centre);
}

bool Lot::is_on_an_arrival(const Bounds& box) const {
    return std::ranges::any_of(arrival_index_.find(box), [&](int id) { return arrivals_[id].overlaps(box); });
}

bool Lot::is_clear_of_others(const Draft& draft) const {
    if (!takes_room(draft.blueprint)) return true;
    const Bounds box = draft.box().grown(-touch_m);
    return !is_on_an_arrival(box) && !any_in(box, [](const Draft& other) { return takes_room(other.blueprint); });
}

std::optional<Vec2> Lot::room_near(Draft draft, Vec2 at) const {
    constexpr double step_m = 0.1;
    for (int steps = 0; steps * step_m <= deepest_burial_m; ++steps) {
        for (const Vec2 way : {up, Vec2{1, 0}, Vec2{-1, 0}, -up}) {
            draft.at = at + way * (steps * step_m);
            if (has_room(draft)) return draft.at;
            if (steps == 0) break;
        }
    }
    return std::nullopt;
}

bool Lot::is_safe(Vec2 foot) const {
    const double radius_m = tuning_.hero.radius_m;
    if (foot.x - radius_m < extent().min.x || foot.x + radius_m > extent().max.x) return false;
    const double least_upness = std::cos(radians(tuning_.walking.steepest_slope_deg));
    for (const double aside_m : {0.0, -radius_m / 2, radius_m / 2}) {
        const auto ground = terrain().ground_below(foot + Vec2{aside_m, radius_m}, 2 * radius_m);
        if (!ground || ground->edge->normal().y < least_upness) return false;
    }
    const auto centre = standing_room(terrain(), foot, radius_m);
    return centre && !any_in(Bounds::around(*centre, {radius_m, radius_m}).grown(elbow_room_m),
                             [](const Draft& other) { return other.blueprint.deadly || takes_room(other.blueprint); });
}

std::optional<Vec2> Lot::safe_place_near(Vec2 point) const {
    constexpr double step_m = 0.25;
    constexpr int most_steps = 16;
    for (int steps = 0; steps <= most_steps; ++steps) {
        for (const int way : {1, -1}) {
            const auto floor = floor_under(on_millimetres(point + Vec2{way * steps * step_m, 0}));
            if (floor && is_safe(on_millimetres(*floor))) return on_millimetres(*floor);
        }
    }
    return std::nullopt;
}

bool Lot::is_deadly(Vec2 foot) const {
    return any_in(Bounds{foot, foot}.grown(touch_m), [](const Draft& other) { return other.blueprint.deadly; });
}

bool Lot::has_enemy_near(Vec2 point, double reach_m) const {
    return any_in(Bounds::around(point, {reach_m, reach_m}), [](const Draft& other) { return other.blueprint.walks; });
}

bool Lot::is_crowded(Vec2 at) const {
    size_t crowd = 0;
    const Bounds spot = Bounds::around(at, {0.25, 2 * forgiven_depth_m});
    return any_in(spot, [&](const Draft& other) { return spot.contains(other.at) && ++crowd == largest_crowd; });
}

std::string Lot::obstacle_to(const Draft& draft) const {
    if (draft.at.x < extent().min.x || draft.at.x > extent().max.x) return "it is beyond the ends of the ground";
    if (std::abs(draft.at.y) > world_limit_m - 1) return "it is above or below the limits of a level";
    if (is_crowded(on_millimetres(draft.at))) return "it is one of a heap on one spot";
    if (takes_room(draft.blueprint)) {
        if (is_on_an_arrival(draft.box())) return "it is in the hero's way at the start or at a checkpoint";
        std::string_view other_kind;
        const bool overlaps = any_in(draft.box().grown(-touch_m), [&](const Draft& other) {
            other_kind = other.kind->name();
            return takes_room(other.blueprint);
        });
        if (overlaps) return "the " + std::string(other_kind) + " that is there leaves no room for it";
    }
    if (terrain().contains(draft.box().centre())) return "it is buried in the ground";
    return "the ground around it leaves no room for it";
}

bool Lot::add(Draft draft) {
    draft.at = on_millimetres(draft.at);
    if (draft.at.x < extent().min.x || draft.at.x > extent().max.x || std::abs(draft.at.y) > world_limit_m - 1)
        return false;
    if (is_crowded(draft.at)) return false;
    Placement seated{.at = draft.at, .angle_rad = draft.blueprint.angle_rad, .blueprint = draft.blueprint};
    seat(seated, terrain());
    const Shape body = Shape::box(draft.blueprint.size).placed(seated.centre(), seated.angle_rad);
    const Bounds box = draft.box().with(body.bounds());
    if (takes_room(draft.blueprint) && is_on_an_arrival(box.grown(-touch_m))) return false;
    draft_index_.insert(static_cast<int>(drafts_.size()), box);
    boxes_.push_back(box);
    drafts_.push_back(std::move(draft));
    return true;
}

void Lot::reserve_arrival(Vec2 foot) {
    const double radius_m = tuning_.hero.radius_m;
    const Vec2 centre = standing_room(terrain(), foot, radius_m).value();
    arrivals_.push_back(Bounds::around(centre, {radius_m, radius_m}).grown(elbow_room_m));
    arrival_index_.insert(static_cast<int>(arrivals_.size()) - 1, arrivals_.back());
}

}  // namespace fox::tiled
