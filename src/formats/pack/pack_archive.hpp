#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "formats/io/source_text.hpp"

// Reads and writes the zip file that holds a pack. Messages name a file inside it as ARCHIVE:INNER/PATH.
namespace fox {

inline constexpr size_t most_pack_files = 4000;
inline constexpr size_t largest_pack_bytes = size_t{256} << 20U;  // This limits it both packed and unpacked.

// Returns why a pack cannot hold a file at this path, as the end of a sentence, or an empty string if it can.
std::string inner_path_problem(std::string_view path);

// Reads only the pack's pack.json.
std::optional<SourceText> read_archived_manifest(const std::filesystem::path& archive, Diagnostics& diagnostics);

// Writes the pack's files into an empty folder. Every name and stated size is checked before the first is written.
bool unpack_archive(const std::filesystem::path& archive, const std::filesystem::path& folder,
                    Diagnostics& diagnostics);

// Returns the bytes of an archive of these files, which are keyed by their paths. They depend on nothing else, such as
// the time. Throws if memory runs out.
std::string archive_bytes(const std::map<std::string, std::string>& files);

}  // namespace fox
