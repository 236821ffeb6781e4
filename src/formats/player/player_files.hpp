#pragma once

#include "core/settings.hpp"
#include "formats/json/json_object_reader.hpp"
#include "game/progress/save_data.hpp"

// Reads and writes saves and settings as JSON. docs/saves.md describes the files.
namespace fox {

constexpr int file_version_of(const SaveData& /*save*/) {
    return 2;
}
constexpr int file_version_of(const Settings& /*settings*/) {
    return 1;
}

// Each returns whether the file was usable. A bad value is reported and left out, and the rest is still read.
bool read(JsonObjectReader& fields, std::optional<int> version, SaveData& save);
bool read(JsonObjectReader& fields, std::optional<int> version, Settings& settings);

std::string to_json_text(const SaveData& save);
std::string to_json_text(Settings settings);

// Converts a file's name to text for a save. A save is UTF-8, but a file's name need not be.
std::string file_name_to_utf8(const std::string& file_name);

}  // namespace fox
