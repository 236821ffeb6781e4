#include "view/drawing/painter.hpp"

namespace fox {

Polyline Painter::in_pixels(Polyline points) const {
    for (Vec2& point : points) point = to_pixels_(point);
    return points;
}

void Painter::sprite(const Sprite& sprite, const Transform& place, double opacity) const {
    if (opacity > 0.004) list_.add(SpriteDraw{&sprite, to_pixels_ * place, opacity});
}

void Painter::sprite(const Sprite& sprite, Vec2 at, double scale, double opacity) const {
    this->sprite(sprite, Transform::translation(at) * Transform::scaling(scale), opacity);
}

void Painter::pattern(PatternDraw pattern) const {
    pattern.transform = to_pixels_ * pattern.transform;
    for (Polyline& outline : pattern.region) outline = in_pixels(std::move(outline));
    list_.add(std::move(pattern));
}

void Painter::line(Polyline points, Colour colour, double width_m, LineEnds ends) const {
    list_.add(ShapeDraw{in_pixels(std::move(points)), ends, colour, width_m * pixels_per_metre()});
}

void Painter::fill(Polyline points, Colour colour) const {
    list_.add(ShapeDraw{.points = in_pixels(std::move(points)), .ends = LineEnds::joined, .fill = colour});
}

void Painter::text(TextDraw text) const {
    text.at = to_pixels_(text.at);
    text.size *= pixels_per_metre();
    text.wrap_width *= pixels_per_metre();
    if (!text.text.empty() && text.opacity > 0) list_.add(std::move(text));
}

}  // namespace fox
