#pragma once

#include <optional>

#include "core/art.hpp"
#include "core/atlas.hpp"
#include "core/diagnostics.hpp"

namespace fox {

// Reads map.json from the art's folder. The atlas points into the art, and is never empty.
std::optional<Atlas> load_atlas(const Art& art, Diagnostics& diagnostics);

}  // namespace fox
