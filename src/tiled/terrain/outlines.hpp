#pragma once

#include <string_view>

#include "tiled/read/tiled_map.hpp"

// These functions give the shapes of map objects and tiles, with their flips and rotations, in the map's pixels.
namespace fox::tiled {

// The normalised names of the properties that give a sloping tile's two heights.
inline constexpr std::string_view left_height_names = "lefttop leftheight slopeleft";
inline constexpr std::string_view right_height_names = "righttop rightheight sloperight";

// A polygon, an open line or a single point.
struct Outline {
    Polyline points;  // There is always at least one point.
    LineEnds ends = LineEnds::joined;
};

// Returns the map object's own shape. For a tile object, that is the rectangle of its image.
Outline outline_of(const TiledObject& object);

// Returns a tile's collision shapes, relative to its top left and before any flip. The list is empty if it has none.
std::vector<Outline> collision_shapes_of(const Tile& tile);

// These move a tile's `shapes` to where a map object or a cell shows the tile. With no shapes, they return the
// rectangle of its whole image.
std::vector<Outline> placed_tile_shapes(const TiledObject& object, const std::vector<Outline>& shapes);
std::vector<Outline> placed_tile_shapes(const TileCell& cell, Vec2 grid_px, const std::vector<Outline>& shapes);

}  // namespace fox::tiled
