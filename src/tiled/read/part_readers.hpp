#pragma once

#include "tiled/read/tiled_map.hpp"
#include "tiled/read/tiled_xml_element.hpp"

// These functions read the parts of a map that refer to no other file.
namespace fox::tiled {

inline constexpr NumberRange position_range_px{-1e9, 1e9};
inline constexpr NumberRange tile_range_px{1, 1e5};
inline constexpr NumberRange id_range{0, UINT32_MAX};

Vec2 read_pair(const TiledXmlElement& element, std::string_view x_name, std::string_view y_name, Vec2 fallback,
               NumberRange range = position_range_px);

// These apply an element on top of inherited values: whatever the element sets replaces what was there.
void read_metadata(const TiledXmlElement& element, TiledAttributes& metadata);
void read_geometry(const TiledXmlElement& element, TiledObject& object);
bool read_is_hidden(const TiledXmlElement& element, bool fallback);

// Returns the default tile, which holds what all the tiles of a tileset share.
Tile read_default_tile(const TiledXmlElement& tileset, Vec2 grid_px);

// Returns the name of a file without its folder or extension.
std::string stem_of(std::string_view link);

// Returns the `count` gids (Tiled's global tile ids, with their flip bits) in a layer's or a chunk's data, row by row.
// `format` is the element that names the encoding and the compression. Nothing is decompressed beyond the size that
// `count` allows.
std::vector<uint32_t> read_gids(const TiledXmlElement& data, const TiledXmlElement& format, size_t count);

}  // namespace fox::tiled
