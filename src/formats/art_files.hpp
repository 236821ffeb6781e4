#pragma once

#include <filesystem>
#include <optional>

#include "core/art.hpp"
#include "core/diagnostics.hpp"

namespace fox {

// Reads the sprite indexes, the rigs and one theme from the assets folder. Of each picture it reads only the size.
std::optional<Art> load_art(const std::filesystem::path& assets, const std::string& theme, Diagnostics& diagnostics);

}  // namespace fox
