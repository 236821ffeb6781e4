#pragma once

#include "game/level/level.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Returns the theme's sprites for one-way platforms, tinted for the time of day.
Theme::Platform platform_art(AssetCollector& assets);

// Paints the one-way platforms in an area, each on posts that reach down to whatever is beneath.
void paint_platforms(const Painter& painter, const Bounds& area, const Level& level, const Theme::Platform& art);

}  // namespace fox
