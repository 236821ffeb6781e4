#pragma once

#include <filesystem>
#include <memory>

#include "formats/io/temporary_folder.hpp"
#include "formats/pack/pack.hpp"

namespace fox {

// A pack whose files can be read by their paths. An archive stays unpacked for as long as this exists.
struct OpenPack {
    Pack manifest;
    std::filesystem::path source;  // The folder or the archive that was opened.
    std::filesystem::path folder;
    std::unique_ptr<TemporaryFolder> unpacked;  // This is null for a pack that is a folder.

    std::filesystem::path file(const std::string& inner_path) const { return (folder / inner_path).lexically_normal(); }
    // Rewrites each path of an unpacked file in the text as ARCHIVE:INNER/PATH, which is how its reader knows it.
    std::string with_shown_paths(std::string text) const;
    void show_paths_in(Diagnostics& diagnostics) const;
};

// Returns whether the name ends in .foxpack or .zip.
bool names_an_archive(const std::filesystem::path& path);
// Returns whether the path is that of an archive, of a folder that has a pack.json, or of that pack.json.
bool names_a_pack(const std::filesystem::path& path);

// Returns null after an error. It checks the manifest, but reads no level.
std::shared_ptr<const OpenPack> open_pack(const std::filesystem::path& path, Diagnostics& diagnostics);

// Reads only the manifest, for a list of packs. Returns nothing after an error.
std::optional<Pack> peek_at_pack(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace fox
