#pragma once

#include <filesystem>

#include "core/art/sprite.hpp"
#include "formats/json/json_value_reader.hpp"

// Finds the picture or sound file that a JSON value names. Errors are reported at that value.
namespace fox {

inline constexpr int largest_picture_px = 8192;

// Returns a sprite for the picture file. Only the picture's size is read, not its pixels.
std::optional<Sprite> load_sprite_header(const std::filesystem::path& file, const JsonValueReader& named_by);

// Returns the path of NAME.ogg in `folder`, or an empty string after reporting an error.
std::string find_sound_file(const std::filesystem::path& folder, const JsonValueReader& name);

// Returns the sorted names of the folder's files that have this extension, with the extension removed.
std::vector<std::string> file_names_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace fox
