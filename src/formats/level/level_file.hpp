#pragma once

#include "formats/json/json_object_reader.hpp"
#include "formats/level/scenery_reader.hpp"

// Reads a level from its JSON document. docs/level-format.md describes the file.
namespace fox {

inline constexpr int level_format = 1;
inline constexpr NumberRange par_range_s{1, 3600};
inline constexpr size_t most_objects = 200'000;

// Reads the "format" of a level or a prefab, which `noun` names. Returns false if it is too new for the rest to be
// read.
bool read_format(JsonObjectReader& fields, std::string_view noun);

// Returns the level's "id", which identifies it in saves. It is empty if there is none, or after a warning.
std::string read_level_id(JsonObjectReader& level);

// Returns the level's "medals". There are none after an error.
MedalTimes read_medals(JsonObjectReader& level);
bool read_needs_two_players(JsonObjectReader& level);

// Returns which of `themes` the level uses. The theme's art must be loaded before the rest of the level is read.
std::optional<std::string> read_theme_name(const JsonDocument& document, std::span<const std::string_view> themes,
                                           Diagnostics& diagnostics);

std::optional<Level> read_level(const JsonDocument& document, const Tuning& tuning, AssetContext& asset_context,
                                Diagnostics& diagnostics);

// Checks a prefab's file on its own, and returns its number of objects, or nothing after an error. What depends on the
// level round it is not checked: the ground under its objects, and the names of its props.
std::optional<size_t> check_prefab(const JsonDocument& document, Diagnostics& diagnostics);

// Reads as much as it can for the editor to show. It leaves out links and reports nothing.
Level read_level_preview(const JsonDocument& document, const Tuning& tuning, AssetContext& asset_context);

}  // namespace fox
