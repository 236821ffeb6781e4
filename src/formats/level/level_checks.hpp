#pragma once

#include "formats/json/json_document.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_entries.hpp"
#include "game/level/level.hpp"

// Checks of a level's design, as opposed to the syntax and the values in its file.
namespace fox {

// Where the start and each object are in a level's file, so that messages can point at them.
struct LevelSourceLocations {
    std::optional<JsonValueReader> start;
    std::vector<JsonValueReader> objects;
    bool is_complete = true;  // False if part of the file could not be read, so that missing ground proves nothing.
};

// Call this before the level is built. It reports an error and returns false if the level's bridges would take too much
// memory to build.
bool check_part_count(const Level& level, const Tuning& tuning, const LevelSourceLocations& locations);

// Reports what is validly written but cannot be intended, such as a start inside a wall or many objects on one spot.
void check_design(const Level& level, const Tuning& tuning, const LevelSourceLocations& locations);

// Reports links that cannot work, such as a portal that leads to a crate, and levels that pass the limits on timers and
// on what spawners make. Returns whether there was no error.
bool check_parts(const Level& level, const LevelSourceLocations& locations);

// Warns about what can be played but is probably unfinished, such as a door that nothing opens. These warnings are for
// an author who asks for them, not for a player. The level must have been read from this document.
void lint_level(const JsonDocument& document, const Level& level, Diagnostics& diagnostics);
// This is the part of lint_level() that checks one object's place in the level's logic.
void lint_logic(const LevelObject& object, const JsonValueReader& location);
// This is the part of lint_level() that checks loops, pipes and bowls against the ground round them.
void lint_terrain(const Level& level, const std::vector<PlacedEntry>& pieces, Diagnostics& diagnostics);

}  // namespace fox
