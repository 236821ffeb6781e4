#pragma once

#include <filesystem>

#include "core/diagnostics.hpp"
#include "view/asset_collector.hpp"

namespace fox {

inline constexpr double most_loaded_pixels = 160e6;

// Returns whether the sprites are few enough to decode, and reports it at `file` if not. A pack's theme decides how
// often each picture is tinted and how far it is blurred, so the pictures' own sizes do not limit this.
bool check_pixel_budget(const UsedAssets& assets, const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace fox
