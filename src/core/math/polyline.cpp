#include "core/math/polyline.hpp"

namespace fox {
namespace {

constexpr double min_spacing_m = 0.01;
constexpr double curve_step_m = 0.4;

// Returns the curve's slope at a point: a weighted harmonic mean of the slopes of the two segments that meet there
// (Fritsch and Butland). That choice keeps each cubic monotone, so the curve never overshoots.
double slope_at(const Polyline& points, size_t index) {
    if (index == 0 || index + 1 == points.size()) return 0;
    const Vec2 before = points[index] - points[index - 1];
    const Vec2 after = points[index + 1] - points[index];
    if (before.x <= 0 || after.x <= 0 || before.y * after.y <= 0) return 0;
    const double weight_before = 2 * after.x + before.x;
    const double weight_after = after.x + 2 * before.x;
    return (weight_before + weight_after) / (weight_before * before.x / before.y + weight_after * after.x / after.y);
}

}  // namespace

double signed_area(const Polyline& polygon) {
    double twice_area = 0;
    for (size_t i = 1; i + 1 < polygon.size(); ++i)
        twice_area += cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    return twice_area / 2;
}

bool encloses(const Polyline& polygon, Vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const auto y = crossing_y(polygon[i], polygon[(i + 1) % polygon.size()], point.x);
        if (y && *y > point.y) inside = !inside;
    }
    return inside;
}

double distance_to_line(const Polyline& line, Vec2 point) {
    double least = std::numeric_limits<double>::max();
    for (size_t next = 1; next < line.size(); ++next) {
        const Vec2 along = line[next] - line[next - 1];
        const double share = saturate(dot(point - line[next - 1], along) / std::max(dot(along, along), 1e-12));
        least = std::min(least, distance(point, line[next - 1] + along * share));
    }
    return least;
}

bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto straddles = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return cross(to - from, one - from) * cross(to - from, other - from) < -1e-18;
    };
    return straddles(a, b, c, d) && straddles(c, d, a, b);
}

Polyline without_repeats(const Polyline& points, LineEnds ends) {
    Polyline kept;
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) >= min_spacing_m) kept.push_back(point);
    }
    while (ends == LineEnds::joined && kept.size() > 1 && distance(kept.front(), kept.back()) < min_spacing_m)
        kept.pop_back();
    return kept;
}

Polyline smoothed(const Polyline& points) {
    Polyline curve{points.front()};
    for (size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec2 span = points[i + 1] - points[i];
        const bool straight = span.x < 10 * min_spacing_m || span.y == 0;
        const int steps = straight ? 1 : static_cast<int>(std::ceil(length(span) / curve_step_m));
        const double start_slope = slope_at(points, i) * span.x;
        const double end_slope = slope_at(points, i + 1) * span.x;
        for (int step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            // This is a cubic Hermite spline: smoothstep joins the two heights, and the second term adds the end
            // slopes.
            const double rise = span.y * smoothstep(t) + t * (1 - t) * (start_slope * (1 - t) - end_slope * t);
            curve.push_back(points[i] + Vec2{span.x * t, rise});
        }
        curve.push_back(points[i + 1]);
    }
    return curve;
}

Polyline clipped(Polyline polygon, const Bounds& bounds) {
    const auto clip_to_half_plane = [&](Vec2 through, Vec2 inward) {
        Polyline kept;
        for (size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 from = polygon[i];
            const Vec2 to = polygon[(i + 1) % polygon.size()];
            const double from_depth = dot(from - through, inward);
            const double to_depth = dot(to - through, inward);
            if (from_depth >= 0) kept.push_back(from);
            if ((from_depth >= 0) != (to_depth >= 0))
                kept.push_back(mix(from, to, from_depth / (from_depth - to_depth)));
        }
        polygon = std::move(kept);
    };
    clip_to_half_plane(bounds.min, {1, 0});
    clip_to_half_plane(bounds.max, {-1, 0});
    clip_to_half_plane(bounds.min, up);
    clip_to_half_plane(bounds.max, -up);
    return polygon;
}

Polyline corners_of(const Bounds& bounds) {
    return {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
}

Polyline circle_points(Vec2 centre, double radius, int count) {
    Polyline points;
    for (int i = 0; i < count; ++i) points.push_back(centre + direction(2 * pi * i / count) * radius);
    return points;
}

}  // namespace fox
