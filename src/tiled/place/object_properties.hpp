#pragma once

#include "tiled/classify/map_contents.hpp"

// These functions read what an item's class, properties and rotation ask of the level object that is made from it.
namespace fox::tiled {

// The normalised names of the properties that give a sign its text.
inline constexpr std::string_view text_names = "text message dialog dialogue";
inline constexpr size_t max_path_points = 200;

// Returns the id of the map object that the property refers to, or 0.
int64_t referenced_id(const TiledProperty& property);

bool is_switch(const LevelObjectCandidate& item);

// Returns whether the item's properties set the kind's fields. They do only if its class is exactly the kind's name,
// since otherwise their units are unknown.
bool properties_set_fields(const LevelObjectCandidate& item, std::string_view kind);

// Returns whether the property names a target. A switch activates every map object that it refers to. An enemy may also
// refer to its path, so only its "targets" property counts.
bool names_a_target(const LevelObjectCandidate& item, const TiledProperty& property);

bool has_targets(const LevelObjectCandidate& item);

// Returns the text for a sign. The items of a list are joined with spaces.
std::string sign_text_of(const LevelObjectCandidate& item);

// Returns the "angle" field, in degrees, that the item's rotation gives. Returns nothing if the item is not rotated or
// sets its own angle, or if its kind cannot point that way.
std::optional<double> angle_from_rotation(const LevelObjectCandidate& item, std::string_view kind);

}  // namespace fox::tiled
