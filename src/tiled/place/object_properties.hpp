#pragma once

#include "tiled/classify/map_contents.hpp"

// These functions read what an item's class, properties and rotation ask of the level object that is made from it.
namespace fox::tiled {

// The normalised names of the properties that give a sign its text.
inline constexpr std::string_view text_names = "text message dialog dialogue";
// The names of a door that a key opens.
inline constexpr std::string_view lock_names = "lock locked keyhole keydoor";
inline constexpr size_t max_path_points = 200;

// Returns the id of the map object that the property refers to, or 0.
int64_t referenced_id(const TiledProperty& property);

// Returns whether an object of the kind is there only to activate others.
bool is_switch(std::string_view kind);
bool is_liquid(std::string_view kind);
bool shows_text(std::string_view kind);

// Returns whether the item's name, or the text that decided what it is, has one of the space-separated terms.
bool is_called(const LevelObjectCandidate& item, std::string_view terms);

// Returns whether the item's properties set the kind's fields. They do only if its class is exactly the kind's name,
// since otherwise their units are unknown.
bool properties_set_fields(const LevelObjectCandidate& item, std::string_view kind);

// Works like properties_set_fields() for one property. "needs" has no unit, so it works with any class.
bool can_set_field(const LevelObjectCandidate& item, std::string_view kind, const TiledProperty& property);

// What an object property asks for. `key` is a door's link to the key that opens it.
enum class LinkPurpose { none, target, carrier, partner, key };

// A switch activates every map object that it refers to. An enemy may also refer to its path, so only its "targets"
// property counts.
LinkPurpose purpose_of(const LevelObjectCandidate& item, const TiledProperty& property);

// Returns the text for a sign, a hint or a character. The items of a list are joined with spaces.
std::string sign_text_of(const LevelObjectCandidate& item);

// Returns the "angle" field, in degrees, that the item's rotation gives. Returns nothing if the item is not rotated or
// sets its own angle, or if its kind cannot point that way.
std::optional<double> angle_from_rotation(const LevelObjectCandidate& item, std::string_view kind);

}  // namespace fox::tiled
