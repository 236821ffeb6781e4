#pragma once

#include <filesystem>
#include <optional>

#include "formats/source_text.hpp"

namespace fox {

inline constexpr size_t largest_file_bytes = size_t{40} << 20U;

// Reads UTF-8, or the encoding that a byte-order mark names.
std::optional<SourceText> read_text_file(const std::filesystem::path& path, Diagnostics& diagnostics);

// Finds out early, and without touching it, what would stop write_file().
bool can_write(const std::filesystem::path& path, Diagnostics& diagnostics);

// Replaces the file in one step, so that a failure leaves the old one whole. It also removes the temporary files
// that killed copies of the game left in that folder.
bool write_file(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);

}  // namespace fox
