#pragma once

#include "core/math/transform.hpp"

namespace fox {

inline constexpr double view_height_m = 13.5;
// This is a little over 21:9, as the screens sold under that name are. A wider window gets bars at its sides.
inline constexpr double widest_aspect = 2.4;

// The part of the world that a picture shows. It scrolls by whole pixels, so scenery is copied, not filtered.
class Viewport {
public:
    Viewport(Vec2 size_px, Vec2 centre_m, double pixels_per_metre)
        : size_px_(size_px),
          pixels_per_metre_(pixels_per_metre),
          origin_px_{std::round(size_px.x / 2 - centre_m.x * pixels_per_metre),
                     std::round(size_px.y / 2 + centre_m.y * pixels_per_metre)} {}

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
