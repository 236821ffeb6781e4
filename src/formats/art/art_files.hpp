#pragma once

#include <filesystem>
#include <optional>

#include "core/art/art_library.hpp"
#include "core/art/sprite.hpp"
#include "core/diagnostics.hpp"
#include "formats/json/json_value_reader.hpp"

// Reads the JSON files that describe the art: sprite indexes, rigs, themes and the world map.
namespace fox {

// Reads the sprite indexes, the rigs and one theme from the assets folder. Pictures are measured but not decoded.
std::optional<ArtLibrary> load_art(const std::filesystem::path& assets, const std::string& theme,
                                   Diagnostics& diagnostics);

// Reads map.json from the art's folder. The result points into `art`, and has at least one page.
std::optional<WorldMapPages> load_world_map(const ArtLibrary& art, Diagnostics& diagnostics);

// The result is usable only if no error was reported.
Rig read_rig(const JsonValueReader& root, const NameMap<Sprite>& sprites);

// The result is usable only if no error was reported.
Theme read_theme(const JsonValueReader& root, const ArtLibrary& art);

}  // namespace fox
