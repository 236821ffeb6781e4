#pragma once

#include <filesystem>
#include <optional>

#include "formats/io/source_text.hpp"

// Reads and writes whole files, and reports failures as diagnostics.
namespace fox {

inline constexpr size_t largest_file_bytes = size_t{40} << 20U;

// Refuses a file of more than `most_bytes`, which must be whole megabytes.
std::optional<std::string> read_bytes(const std::filesystem::path& path, size_t most_bytes, Diagnostics& diagnostics);

// Reads UTF-8, or the encoding that a byte-order mark names.
std::optional<SourceText> read_text_file(const std::filesystem::path& path, Diagnostics& diagnostics);

// Checks in advance whether write_file() would be allowed, without touching the file.
bool can_write(const std::filesystem::path& path, Diagnostics& diagnostics);

// Replaces the file in one step, so that a failure leaves the old one whole. It also removes temporary files left in
// that folder by a process that was killed while saving.
bool write_file(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);

// Returns the path as a person would write it, with ~ for the home folder on the systems where that is usual.
std::string shown_path(const std::filesystem::path& path);

}  // namespace fox
