#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "formats/pack/open_pack.hpp"

namespace fox {

// Loads every level and the map, and returns each file of the pack that they use, or nothing after an error.
std::optional<std::vector<std::filesystem::path>> files_of_pack(const OpenPack& pack,
                                                                const std::filesystem::path& assets,
                                                                Diagnostics& diagnostics);

// Checks the pack in `folder`, and writes it as one file with all that its levels use. The same input gives the same
// bytes. It replaces `output` in one step, so the caller must first make sure that nothing there would be lost.
bool export_pack(const std::filesystem::path& folder, const std::filesystem::path& output,
                 const std::filesystem::path& assets, Diagnostics& diagnostics);

}  // namespace fox
