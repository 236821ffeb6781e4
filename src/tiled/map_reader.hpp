#pragma once

#include "tiled/map.hpp"
#include "tiled/map_files.hpp"

namespace fox::tiled {

// A tileset or a template that is missing is a warning. Any other fault throws a Refusal.
Map read_map(const std::filesystem::path& file, MapFiles& files, Diagnostics& diagnostics);

}  // namespace fox::tiled
