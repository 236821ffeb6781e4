#include "formats/level/terrain_curves.hpp"

namespace fox {
namespace {

constexpr double longest_segment_m = 0.75;
constexpr double shortest_segment_m = 0.02;

// Returns the points of a circle from one angle to another, including both ends.
Polyline arc_points(Vec2 centre, double radius_m, double from_rad, double to_rad) {
    const double sweep_rad = std::abs(to_rad - from_rad);
    const double length_m = sweep_rad * radius_m;
    const double wanted = std::ceil(std::max(degrees(sweep_rad) / sharpest_bend_deg, length_m / longest_segment_m));
    const int segments = std::max(1, static_cast<int>(std::min(wanted, length_m / shortest_segment_m)));
    Polyline points;
    for (int index = 0; index <= segments; ++index)
        points.push_back(centre + direction(mix(from_rad, to_rad, 1.0 * index / segments)) * radius_m);
    return points;
}

// Returns a curve that leaves a level floor at `start` and bends up to the right.
Polyline rising_curve(Vec2 start, double radius_m, double angle_rad) {
    return arc_points(start + up * radius_m, radius_m, -pi / 2, angle_rad - pi / 2);
}

Polyline mirrored_in_reverse(const Polyline& points) {
    Polyline mirrored(points.rbegin(), points.rend());
    for (Vec2& point : mirrored) point.x = -point.x;
    return mirrored;
}

// Completes a symmetrical polygon from its right half.
Polyline with_left_half(Polyline right_half) {
    const Polyline left_half = mirrored_in_reverse(right_half);
    right_half.insert(right_half.end(), left_half.begin(), left_half.end());
    return without_repeats(right_half, LineEnds::joined);
}

// Returns the right side of a bowl, from its floor to its rim.
Polyline bowl_side(double width_m, double depth_m, double floor_m) {
    const double run_m = (width_m - floor_m) / 2;
    const double rise_m = std::min(run_m, depth_m);
    // This is the circle that is level at the floor's end, and passes through a point this far along and up.
    const double radius_m = (run_m * run_m + rise_m * rise_m) / (2 * rise_m);
    Polyline side = rising_curve({floor_m / 2, -depth_m}, radius_m, 2 * arc_tangent(rise_m, run_m));
    side.push_back({width_m / 2, 0});
    return side;
}

// One corner of a line that has the open air on its left.
struct LineCorner {
    Vec2 before;  // These are the directions of the edges that meet at it.
    Vec2 after;
    double turn_rad = 0;
    double reach_m = 0;  // How far its curve would reach along each edge. This is 0 if the corner stays as it is.
};

LineCorner corner_between(Vec2 previous, Vec2 point, Vec2 next, double radius_m) {
    LineCorner corner{unit_or(point - previous, up), unit_or(next - point, up)};
    corner.turn_rad = angle_of(unrotated(corner.after, corner.before));
    // A corner that turns right back is a crack with no width, which has no room for a curve.
    if (degrees(corner.turn_rad) <= sharpest_bend_deg || degrees(corner.turn_rad) > 179) return corner;
    const Vec2 half_turn = direction(corner.turn_rad / 2);
    corner.reach_m = radius_m * half_turn.y / half_turn.x;
    return corner;
}

}  // namespace

Polyline PipeShape::outline() const {
    Polyline wall = rising_curve({floor_m / 2, 0}, radius_m, radians(angle_deg));
    const double back_x = Bounds::of(wall).max.x + deck_m;
    // A lip that overhangs is made thicker the further it leans, or it would end in a blade.
    const Vec2 lip_top = wall.back() + up * (slab_m * std::max(0.0, -cosine(radians(angle_deg))));
    wall.insert(wall.end(), {lip_top, {back_x, lip_top.y}, {back_x, -slab_m}});
    if (side == Side::both) return with_left_half(wall);
    wall.insert(wall.end(), {{-floor_m / 2, -slab_m}, {-floor_m / 2, 0}});
    wall = without_repeats(wall, LineEnds::joined);
    return side == Side::right ? wall : mirrored_in_reverse(wall);
}

Polyline BowlShape::outline() const {
    Polyline side = bowl_side(width_m, depth_m, floor_m);
    side.push_back({width_m / 2, clearance_m});
    return with_left_half(side);
}

Polyline BowlShape::lining() const {
    constexpr double lining_m = 0.8;
    return with_left_half(bowl_side(width_m + 2 * lining_m, depth_m + lining_m, floor_m));
}

Polyline ArcShape::outline() const {
    Polyline band = arc_points({}, radius_m, radians(from_deg), radians(to_deg));
    const Polyline outside = arc_points({}, radius_m + thickness_m, radians(to_deg), radians(from_deg));
    band.insert(band.end(), outside.begin(), outside.end());
    return band;
}

Polyline with_rounded_corners(Polyline points, LineEnds ends, double radius_m, size_t point_limit) {
    if (radius_m == 0) return points;
    if (ends == LineEnds::joined && signed_area(points) > 0) std::ranges::reverse(points);
    const size_t count = points.size();
    std::vector<LineCorner> corners(count);
    for (size_t i = 0; i < count; ++i) {
        if (ends == LineEnds::joined || (i > 0 && i + 1 < count))
            corners[i] = corner_between(points[(i + count - 1) % count], points[i], points[(i + 1) % count], radius_m);
    }
    Polyline rounded;
    for (size_t i = 0; i < count; ++i) {
        const LineCorner& corner = corners[i];
        if (corner.reach_m == 0 || rounded.size() > point_limit) {
            rounded.push_back(points[i]);
            continue;
        }
        // Two corners that need more than the edge between them share it in proportion.
        double share = 1;
        for (const size_t other : {(i + count - 1) % count, (i + 1) % count})
            share = std::min(share, distance(points[i], points[other]) / (corner.reach_m + corners[other].reach_m));
        const Vec2 start = points[i] - corner.before * (corner.reach_m * share);
        for (const Vec2 point : rising_curve({}, radius_m * share, corner.turn_rad))
            rounded.push_back(start + rotated(point, corner.before));
    }
    return without_repeats(rounded, ends);
}

}  // namespace fox
