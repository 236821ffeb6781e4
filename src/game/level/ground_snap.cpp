#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

constexpr double resting_m = 0.1;
constexpr double clearance_m = 0.003;

Vec2 lifted_out(const Terrain& terrain, Vec2 foot) {
    const auto above = terrain.surfaces_at(foot.x, foot.y, foot.y + max_snap_depth_m + 1e-6);
    if (above.empty()) return foot;
    const Terrain::Surface& next = above.back();
    const bool is_floor = next.edge->normal().y > 0;
    // An object can stand under a low platform on purpose.
    const bool should_lift = next.edge->is_solid() || !terrain.ground_below(foot + up * 1e-6, resting_m);
    return is_floor && should_lift ? Vec2{foot.x, next.y} : foot;
}

// Returns the slope of the ground under a base of this width, or 0 if the base does not lie on an even slope.
double slope_under(const Terrain& terrain, Vec2 foot, double width_m) {
    const auto middle = terrain.ground_below(foot + up * resting_m, 2 * resting_m);
    if (!middle || middle->edge->normal().y < 0.5) return 0;
    const Vec2 reach = turned_right(middle->edge->normal()) * (width_m / 2);
    const double tolerance_m = width_m / 4;
    const auto left = terrain.ground_below(foot - reach + up * tolerance_m, 2 * tolerance_m);
    const auto right = terrain.ground_below(foot + reach + up * tolerance_m, 2 * tolerance_m);
    return angle_of(left && right ? Vec2{2 * reach.x, right->y - left->y} : reach);
}

// Returns the smallest rise that takes the shape clear of the terrain, to a fraction of a millimetre.
std::optional<double> rise_to_clear(const Terrain& terrain, Shape shape, double max_m) {
    constexpr double step_m = 0.02;
    const Vec2 centre = shape.centre;
    const auto blocked = [&](double rise_m) {
        shape.centre = centre + up * rise_m;
        return terrain.touches(shape);
    };
    double clear = clearance_m;
    if (!blocked(clear)) return terrain.contains(shape.centre) ? std::nullopt : std::optional(clear);
    while (blocked(clear)) {
        clear += step_m;
        if (clear > max_m) return std::nullopt;
    }
    double touching = clear - step_m;
    for (int halving = 0; halving < 6; ++halving) {
        const double middle = (touching + clear) / 2;
        (blocked(middle) ? touching : clear) = middle;
    }
    return terrain.contains(centre + up * clear) ? std::nullopt : std::optional(clear + clearance_m);
}

}  // namespace

void snap_to_ground(LevelObject& object, const Terrain& terrain) {
    const EntitySpec& spec = object.spec;
    if (spec.ground_snap == GroundSnap::as_placed) return;
    object.at = lifted_out(terrain, object.at);
    if (spec.ground_snap == GroundSnap::foot) return;
    const bool is_round = spec.body && spec.body->shape.is_circle();
    if (!is_round) object.angle_rad = slope_under(terrain, object.at, spec.size.x);
    if (spec.ground_snap != GroundSnap::clear || !spec.body) return;
    const Shape shape = spec.body->shape.transformed(object.centre(), object.angle_rad);
    object.at.y += rise_to_clear(terrain, shape, max_snap_depth_m).value_or(0);
}

std::optional<Vec2> standing_centre(const Terrain& terrain, Vec2 foot, double radius_m) {
    const Vec2 lifted = lifted_out(terrain, foot);
    Vec2 centre = lifted + up * radius_m;
    // On a sloping platform the circle has to sit higher than its foot, or it would start by passing through.
    if (const auto ground = terrain.ground_below(lifted + up * 1e-6, radius_m)) {
        centre.y = std::max(centre.y, ground->y + radius_m / std::max(0.5, ground->edge->normal().y));
    }
    const auto rise = rise_to_clear(terrain, Shape::circle(radius_m, centre), max_snap_depth_m);
    if (!rise || terrain.contains(lifted + up * 0.01)) return std::nullopt;
    return centre + up * *rise;
}

}  // namespace fox
