#pragma once

#include <filesystem>
#include <optional>

#include "core/art.hpp"
#include "core/diagnostics.hpp"

namespace fox {

inline constexpr int largest_picture_px = 8192;

// The names of the .json files in a folder, sorted and without the ending.
std::vector<std::string> json_names_in(const std::filesystem::path& folder);

// Reads the sprite indexes, the rigs and one theme from the assets folder. Of each PNG it reads only the size.
std::optional<Art> load_art(const std::filesystem::path& assets, const std::string& theme, Diagnostics& diagnostics);

}  // namespace fox
