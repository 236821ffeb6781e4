#pragma once

#include "core/draw_list.hpp"

namespace fox {

// Adds to a draw list in metres, y up.
class Painter {
public:
    Painter(DrawList& list, const Transform& to_pixels) : list_(list), to_pixels_(to_pixels) {}

    DrawList& list() const { return list_; }
    const Transform& to_pixels() const { return to_pixels_; }
    double pixels_per_metre() const { return length(to_pixels_.x_axis); }
    // A painter whose origin and axes are those of `place`.
    Painter within(const Transform& place) const { return {list_, to_pixels_ * place}; }

    void sprite(const Sprite& sprite, const Transform& place, double opacity = 1) const;
    void sprite(const Sprite& sprite, Vec2 at, double scale = 1, double opacity = 1) const;
    // The pattern's place and region are in metres.
    void pattern(PatternDraw pattern) const;
    void line(Polyline points, Colour colour, double width_m, Ends ends = Ends::open) const;
    void fill(Polyline points, Colour colour) const;
    void text(TextDraw text) const;

    Polyline in_pixels(Polyline points) const;

private:
    DrawList& list_;
    Transform to_pixels_;
};

}  // namespace fox
