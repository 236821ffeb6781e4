#pragma once

#include <optional>
#include <vector>

#include "core/math/bounds.hpp"

namespace fox {

// A list of points that forms a line or a polygon.
using Polyline = std::vector<Vec2>;

// Says whether the last point connects back to the first.
enum class LineEnds { open, joined };

// Returns the height at which a segment crosses the vertical line at `x`. When a line passes through a point exactly at
// `x`, only one of the two segments that share the point counts.
inline std::optional<double> crossing_y(Vec2 from, Vec2 to, double x) {
    if ((from.x <= x) == (to.x <= x)) return std::nullopt;
    return mix(from.y, to.y, (x - from.x) / (to.x - from.x));
}

// The area is positive when the points run anticlockwise.
double signed_area(const Polyline& polygon);

bool encloses(const Polyline& polygon, Vec2 point);

double distance_to_line(const Polyline& line, Vec2 point);

// Returns whether a-b and c-d cross. Each must have the other's ends strictly on opposite sides.
bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

// Drops each point that is under a centimetre from the last one kept.
Polyline without_repeats(const Polyline& points, LineEnds ends);

// Returns a curve through points that run from left to right. It never overshoots, is level at its ends, and keeps
// vertical steps sharp.
Polyline smoothed(const Polyline& points);

// Returns the part of a polygon that is inside the bounds. Separate parts stay joined along the bounds' edge.
Polyline clipped(Polyline polygon, const Bounds& bounds);

Polyline corners_of(const Bounds& bounds);
Polyline circle_points(Vec2 centre, double radius, int count);

}  // namespace fox
