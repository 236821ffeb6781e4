#pragma once

#include "tiled/element.hpp"
#include "tiled/map.hpp"

// Reads the parts of a map that refer to no other file.
namespace fox::tiled {

inline constexpr Range place_range_px{-1e9, 1e9};
inline constexpr Range tile_range_px{1, 1e5};
inline constexpr Range id_range{0, UINT32_MAX};

Vec2 read_pair(const Element& element, std::string_view x_name, std::string_view y_name, Vec2 fallback,
               Range range = place_range_px);

// What the element says takes the place of what the marks or the object had.
void read_marks(const Element& element, Marks& marks);
void read_geometry(const Element& element, Object& object);
bool read_is_hidden(const Element& element, bool fallback);

// What all the tiles of a tileset share.
Tile read_plain_tile(const Element& tileset, Vec2 grid_px);

// The name of a file without its folder or its ending.
std::string stem_of(std::string_view link);

}  // namespace fox::tiled
