#pragma once

#include <filesystem>

#include "core/sprite.hpp"
#include "formats/value_reader.hpp"

// Finds the pictures and the sounds that a value names. What is wrong is reported at that value.
namespace fox {

inline constexpr int largest_picture_px = 8192;

// It reads only the picture's size.
std::optional<Sprite> sprite_in_file(const std::filesystem::path& file, const ValueReader& named_by);

// The path of NAME.ogg in one of the assets' folders, or nothing after an error.
std::string sound_file(const std::filesystem::path& folder, const ValueReader& name);

// The names of the files in a folder that have this ending, sorted and without it.
std::vector<std::string> file_names_in(const std::filesystem::path& folder, std::string_view ending);

}  // namespace fox
