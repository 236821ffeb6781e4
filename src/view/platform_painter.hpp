#pragma once

#include "game/level.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

Theme::Platform platform_look(ArtPicker& art);

// Paints the one-way platforms in an area, each on posts that reach down to whatever is beneath.
void paint_platforms(const Painter& painter, const Bounds& area, const Level& level, const Theme::Platform& look);

}  // namespace fox
