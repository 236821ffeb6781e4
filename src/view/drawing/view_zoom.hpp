#pragma once

#include <algorithm>
#include <array>

namespace fox {

// This is the view's height when zoom is turned off. Menus, the HUD and far layers are always drawn at its scale.
inline constexpr double view_height_m = 13.5;
// The camera comes to rest only at these heights, and scenery is painted only at their scales.
inline constexpr std::array resting_heights_m{10.5, view_height_m, 17.5, 22.5, 28.0};
// The ground under a hero who stands still is this share of the view's height above its bottom.
inline constexpr double ground_line_share = 0.23;

// Returns the lowest resting height that is at least this tall, or the tallest if none is.
constexpr double resting_height_for(double height_m) {
    return *std::lower_bound(resting_heights_m.begin(), resting_heights_m.end() - 1, height_m);
}

// How far the camera is zoomed in one frame.
struct ViewZoom {
    double height_m = view_height_m;
    double target_height_m = view_height_m;  // The camera is zooming towards this height, or rests at it.
};

}  // namespace fox
