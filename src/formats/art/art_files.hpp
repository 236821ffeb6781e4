#pragma once

#include <filesystem>
#include <optional>

#include "core/art/art_library.hpp"
#include "core/art/sprite.hpp"
#include "core/diagnostics.hpp"
#include "formats/art/own_files.hpp"
#include "formats/json/json_value_reader.hpp"

// Reads the JSON files that describe the art: sprite indexes, rigs and themes. A pack may have its own, in
// folders with the same names as the game's.
namespace fox {

// Returns the names of the game's themes, and of those of the pack that `files` belongs to.
std::vector<std::string> theme_names(const std::filesystem::path& assets, const OwnFiles& files);

// Reads the sprite indexes and the rigs of the game and of the pack. Pictures are measured but not decoded.
std::optional<ArtLibrary> load_sprites_and_rigs(const std::filesystem::path& assets, OwnFiles& files,
                                                Diagnostics& diagnostics);

// Reads one theme and the art that it can use. A pack's theme is preferred to the game's of the same name.
std::optional<ArtLibrary> load_art(const std::filesystem::path& assets, const std::string& theme, OwnFiles& files,
                                   Diagnostics& diagnostics);
// Reads one of the game's own themes.
std::optional<ArtLibrary> load_art(const std::filesystem::path& assets, const std::string& theme,
                                   Diagnostics& diagnostics);

// The result is usable only if no error was reported.
Rig read_rig(const JsonValueReader& root, const NameMap<Sprite>& sprites);

// The result is usable only if no error was reported.
Theme read_theme(const JsonValueReader& root, const ArtLibrary& art, OwnFiles& files);

}  // namespace fox
