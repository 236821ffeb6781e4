#pragma once

#include "core/settings.hpp"
#include "formats/object_reader.hpp"
#include "game/save.hpp"

namespace fox {

// Saves and settings as JSON. docs/saves.md describes them.

constexpr int file_version_of(const Save& /*save*/) {
    return 2;
}
constexpr int file_version_of(const Settings& /*settings*/) {
    return 1;
}

// A bad value is reported and left out, and the rest is read. Each says whether the file was of any use.
bool read(ObjectReader& fields, std::optional<int> version, Save& save);
bool read(ObjectReader& fields, std::optional<int> version, Settings& settings);

std::string text_of(const Save& save);
std::string text_of(Settings settings);

// A file's name as text for a save, which is UTF-8 although the name need not be.
std::string name_as_text(const std::string& file_name);

}  // namespace fox
