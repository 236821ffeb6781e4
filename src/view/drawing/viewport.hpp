#pragma once

#include "core/math/transform.hpp"
#include "view/drawing/view_zoom.hpp"

namespace fox {

// This is a little over 21:9, as the screens sold under that name are. A wider window gets bars at its sides.
inline constexpr double widest_aspect = 2.4;

// Moves a picture's origin by less than a pixel, so that a corner of one of its pixels lies on the corner of a screen
// pixel in the middle of the screen. Each of its pixels is `stretch` screen pixels wide. A stretched picture then keeps
// the same filtering as it scrolls, so it does not shimmer, and it becomes a plain copy as `stretch` reaches 1.
inline Vec2 snapped_origin(Vec2 origin_px, Vec2 screen_px, double stretch) {
    const Vec2 middle{std::floor(screen_px.x / 2), std::floor(screen_px.y / 2)};
    const Vec2 pixels = (origin_px - middle) / stretch;
    return middle + Vec2{std::floor(pixels.x + 0.5), std::floor(pixels.y + 0.5)} * stretch;
}

// The part of the world that a picture shows. It scrolls by whole pixels of the scenery's tiles.
class Viewport {
public:
    // `tile_stretch` is the width of a tile's pixel on the screen, which differs from 1 only during a zoom.
    Viewport(Vec2 size_px, Vec2 centre_m, double pixels_per_metre, double tile_stretch = 1)
        : size_px_(size_px),
          pixels_per_metre_(pixels_per_metre),
          origin_px_(
              snapped_origin(size_px / 2 + Vec2{-centre_m.x, centre_m.y} * pixels_per_metre, size_px, tile_stretch)) {}

    Vec2 size_px() const { return size_px_; }
    double pixels_per_metre() const { return pixels_per_metre_; }
    Vec2 origin_px() const { return origin_px_; }  // The world's (0, 0) is here on the screen.

    Transform to_screen() const { return {{pixels_per_metre_, 0}, {0, -pixels_per_metre_}, origin_px_}; }
    Bounds visible() const { return to_screen().inverse()(Bounds{{}, size_px_}); }

private:
    Vec2 size_px_;
    double pixels_per_metre_;
    Vec2 origin_px_;
};

// Returns the viewport for menus, the world map and cutscenes, whose content all fits a 4:3 window.
inline Viewport menu_viewport(Vec2 size_px) {
    return {size_px, {}, std::min(size_px.y, size_px.x * 3 / 4) / view_height_m};
}

}  // namespace fox
