#pragma once

#include "editor/tools/drag_handles.hpp"

namespace fox {

// Gizmos are the lines and handles that the editor draws over the level. They are equally thick at every zoom.

namespace gizmo_colours {
inline constexpr Colour selected{0xffe83c};
inline constexpr Colour hovered{0xffffff, 0.8};
inline constexpr Colour link{0xff7ad9};
inline constexpr Colour reference{0x7dffa8};
inline constexpr Colour path{0x5ad8ff};
inline constexpr Colour jump{0xffffff};
inline constexpr Colour roll{0xff9a3c};
}  // namespace gizmo_colours

void draw_gizmo_line(const Painter& world, const Polyline& line, Colour colour, double width_px = 2);
void draw_gizmo_arrow(const Painter& world, Vec2 from, Vec2 to, Colour colour);
// Returns the colour of the arrows of an object's field that names other objects.
Colour link_colour(std::string_view key);
// `pivot` is the point of the text that is put at `at`, as in TextDraw.
void draw_gizmo_label(const Painter& world, const std::string& words, Vec2 at, Vec2 pivot, Colour outline);
void draw_selection_box(const Painter& world, const Bounds& box);
void draw_handle(const Painter& world, const DragHandle& handle, bool is_hovered);
void draw_entry_outline(const Painter& world, const EditSession& session, LevelEntryRef ref, Colour colour);

void draw_editor_grid(const Painter& world, const Bounds& visible);
// Draws what has no art: links, camera regions, the outlines of hollows and placings, and entries of a type that the
// game does not know.
void draw_invisible_entries(const Painter& world, EditSession& session);
// Draws exactly the edges that Box2D is given.
void draw_terrain_edges(const Painter& world, const Terrain& terrain, const Bounds& visible);

}  // namespace fox
