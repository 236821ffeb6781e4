#pragma once

#include "tiled/read/tiled_file_reader.hpp"
#include "tiled/read/tiled_map.hpp"

namespace fox::tiled {

// Reads a map with its tilesets and templates. A missing tileset or template is a warning, and any other fault throws
// an ImportError.
TiledMap read_map(const std::filesystem::path& file, TiledFileReader& files, Diagnostics& diagnostics);

}  // namespace fox::tiled
