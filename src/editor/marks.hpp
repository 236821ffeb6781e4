#pragma once

#include "editor/grips.hpp"

namespace fox {

// What the editor draws over the level. It is as thick at any scale.

namespace marks {
inline constexpr Colour selected{0xffe83c};
inline constexpr Colour hovered{0xffffff, 0.8};
inline constexpr Colour link{0xff7ad9};
inline constexpr Colour path{0x5ad8ff};
inline constexpr Colour jump{0xffffff};
inline constexpr Colour roll{0xff9a3c};
}  // namespace marks

void mark_line(const Painter& world, const Polyline& line, Colour colour, double width_px = 2);
void mark_arrow(const Painter& world, Vec2 from, Vec2 to, Colour colour);
void mark_box(const Painter& world, const Bounds& box);
void mark_grip(const Painter& world, const Grip& grip, bool is_lit);
void mark_entry(const Painter& world, const Workbench& bench, Ref ref, Colour colour);

void mark_grid(const Painter& world, const Bounds& visible);
// What has no picture of its own: links, camera regions, and entries that the game does not know.
void mark_the_unseen(const Painter& world, Workbench& bench);
// The very edges that Box2D is given.
void mark_edges(const Painter& world, const Terrain& terrain, const Bounds& visible);

}  // namespace fox
