#pragma once

#include "core/settings.hpp"
#include "formats/object_reader.hpp"
#include "game/save.hpp"

namespace fox {

// Saves and settings as JSON. docs/saves.md describes them.

inline constexpr int player_files_version = 1;

void read(ObjectReader& fields, Save& save);
void read(ObjectReader& fields, Settings& settings);

std::string text_of(const Save& save);
std::string text_of(Settings settings);

}  // namespace fox
