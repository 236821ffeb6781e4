#pragma once

#include "physics/terrain.hpp"
#include "view/painter.hpp"

namespace fox {

// Grass grows a little beyond the steepest slope that can be walked.
bool is_grassy(Vec2 normal);

// Paints the solid terrain in an area: soil that darkens with depth, cliff faces, ceilings and the grass lip.
void paint_ground(const Painter& painter, const Bounds& area, const Terrain& terrain, const Theme::Ground& ground);

// Fills the parts of these polygons that are in the area, and says whether there were any.
bool paint_fill(const Painter& painter, const Bounds& area, std::span<const Polyline> polygons, const Sprite& fill);

}  // namespace fox
