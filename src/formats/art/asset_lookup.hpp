#pragma once

#include <filesystem>

#include "core/art/sprite.hpp"
#include "formats/art/ogg_check.hpp"
#include "formats/art/own_files.hpp"
#include "formats/json/json_value_reader.hpp"

// Finds the picture or sound file that a JSON value names. Errors are reported at that value.
namespace fox {

inline constexpr int largest_picture_px = 8192;

// Returns a sprite for the picture file. Only the picture's size is read, not its pixels.
std::optional<Sprite> load_sprite_header(const std::filesystem::path& file, const JsonValueReader& named_by);
std::optional<Sprite> load_sprite_header(const std::filesystem::path& file, Diagnostics& diagnostics);

// Returns the path of NAME.ogg in `folder`, or an empty string after reporting an error.
std::string find_sound_file(const std::filesystem::path& folder, const JsonValueReader& name);

// Finds a piece of music or an ambience. A name that ends in .ogg is a path from `folder`. Any other is looked for in
// the pack's music or ambience folder, and then in the game's. Returns an empty string after reporting an error.
std::string find_music_file(const JsonValueReader& name, SoundUse use, const std::filesystem::path& folder,
                            const std::filesystem::path& assets, OwnFiles& files);

// A pack's sprites and rigs are stored under their names with this in front, so they never replace the game's own.
inline constexpr std::string_view pack_art_prefix = "pack:";

// Works like named_entry(), but prefers the pack's own sprite or rig of that name.
template <class T>
const T* named_art(const std::optional<JsonValueReader>& value, const NameMap<T>& table, std::string_view what) {
    if (value && value->value().type() == JsonValue::Type::string) {
        const auto own = table.find(std::string(pack_art_prefix) + value->value().string());
        if (own != table.end()) return &own->second;
    }
    return named_entry(value, table, what);
}

// Returns the items of a list, or none of them after reporting that there are more than `most`.
std::vector<JsonValueReader> limited(std::vector<JsonValueReader> items, size_t most);

// Returns the sorted names of the folder's files that have this extension, with the extension removed.
// Hidden files and prefabs are left out.
std::vector<std::string> file_names_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace fox
