#include "game/level/loop.hpp"

namespace fox {

Loop::Loop(Vec2 at, double radius_m)
    : at_(at), radius_m_(radius_m), segments_in_a_quarter_(std::max(12, static_cast<int>(4 * radius_m))) {
    for (int segment = -2 * segments_in_a_quarter_; segment < 0; ++segment) {
        ramps_[segment < -segments_in_a_quarter_ ? 0 : 1].push_back(
            {.shape = Shape::line(point_at(segment, radius_m), point_at(segment + 1, radius_m))});
    }
}

Vec2 Loop::point_at(int segment, double radius_m) const {
    return centre() + direction(pi / 2 * segment / segments_in_a_quarter_) * radius_m;
}

Bounds Loop::area() const {
    constexpr double margin_m = 0.6;
    return Bounds{centre(), centre()}.grown(radius_m_ + thickness_m + margin_m);
}

Polyline Loop::arch() const {
    Polyline outline;
    for (int segment = 0; segment <= 2 * segments_in_a_quarter_; ++segment)
        outline.push_back(point_at(segment, radius_m_));
    for (int segment = 2 * segments_in_a_quarter_; segment >= 0; --segment)
        outline.push_back(point_at(segment, radius_m_ + thickness_m));
    return outline;
}

}  // namespace fox
