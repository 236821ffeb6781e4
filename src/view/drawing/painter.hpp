#pragma once

#include "core/art/colour.hpp"
#include "core/draw_list.hpp"

// The colours of text and panels.
namespace fox::palette {

inline constexpr Colour cream{0xfffaeb};
inline constexpr Colour night{0x1e3a5c};
inline constexpr Colour ink{0x55292b};
inline constexpr Colour faint_ink{0x93603f};
inline constexpr Colour parchment{0xfff3da, 0.96};
inline constexpr Colour slate{0x141c2e, 0.93};
inline constexpr Colour alarm{0x8c1c34, 0.94};
inline constexpr Colour near_black{0x1d1428};

}  // namespace fox::palette

namespace fox {

// Adds commands to a draw list. It takes metres with y up, and converts them to pixels.
class Painter {
public:
    Painter(DrawList& list, const Transform& to_pixels) : list_(list), to_pixels_(to_pixels) {}

    DrawList& list() const { return list_; }
    const Transform& to_pixels() const { return to_pixels_; }
    double pixels_per_metre() const { return length(to_pixels_.x_axis); }
    // Returns a painter whose origin and axes are those of `place`.
    Painter within(const Transform& place) const { return {list_, to_pixels_ * place}; }

    void sprite(const Sprite& sprite, const Transform& place, double opacity = 1) const;
    void sprite(const Sprite& sprite, Vec2 at, double scale = 1, double opacity = 1) const;
    // The pattern's place and region are in metres.
    void pattern(PatternDraw pattern) const;
    void line(Polyline points, Colour colour, double width_m, LineEnds ends = LineEnds::open) const;
    void fill(Polyline points, Colour colour) const;
    void text(TextDraw text) const;

    Polyline in_pixels(Polyline points) const;

private:
    DrawList& list_;
    Transform to_pixels_;
};

}  // namespace fox
