#pragma once

#include <string_view>

#include "tiled/map.hpp"

// The shapes of a map's things, with their flips and turns, in the map's pixels.
namespace fox::tiled {

// The plain names of the properties that give a sloping tile's two heights.
inline constexpr std::string_view left_height_names = "lefttop leftheight slopeleft";
inline constexpr std::string_view right_height_names = "righttop rightheight sloperight";

struct Figure {
    Polyline points;  // Never empty.
    Ends ends = Ends::joined;
};

// Its own shape; for a tile object, that of its picture.
Figure outline_of(const Object& object);

// What collides in a tile, from its top left and before any flip. Empty if it does not say.
std::vector<Figure> shapes_of(const Tile& tile);

// A tile's shapes, or else its whole picture, where an object or a cell shows it.
std::vector<Figure> shown_by(const Object& object, const std::vector<Figure>& shapes);
std::vector<Figure> shown_by(const Cell& cell, Vec2 grid_px, const std::vector<Figure>& shapes);

}  // namespace fox::tiled
