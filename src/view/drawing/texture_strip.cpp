#include "view/drawing/texture_strip.hpp"

namespace fox {
namespace {

// The region uses the exact end points, so that neighbouring pieces agree on which pixels belong to each.
PatternDraw strip_pattern(const Sprite& strip, const Transform& place, Vec2 from, Vec2 to, Vec2 near, Vec2 far) {
    return {.sprite = &strip,
            .transform = place,
            .region = {{from + near, to + near, to + far, from + far}},
            .hard_edged = true};
}

}  // namespace

Transform sheared_along(Vec2 from, Vec2 to) {
    const double slope = (to.y - from.y) / (to.x - from.x);
    return {{1, slope}, up, {0, from.y - slope * from.x}};
}

PatternDraw horizontal_strip(const Sprite& strip, Vec2 from, Vec2 to, double low_m, double high_m) {
    return strip_pattern(strip, sheared_along(from, to), from, to, up * low_m, up * high_m);
}

PatternDraw vertical_strip(const Sprite& strip, Vec2 from, Vec2 to, double left_m, double right_m) {
    const double lean = (to.x - from.x) / (to.y - from.y);
    return strip_pattern(strip, {{1, 0}, {lean, 1}, {from.x - lean * from.y, 0}}, from, to, {left_m, 0}, {right_m, 0});
}

void draw_strip_cap(const Painter& painter, const Sprite& cap, Vec2 inner, Vec2 at, double width_scale) {
    painter.sprite(cap, Transform{(at - inner) * (width_scale / std::abs(at.x - inner.x)), up, at});
}

}  // namespace fox
