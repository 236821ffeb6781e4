#pragma once

#include "editor/document/level_document.hpp"
#include "formats/level/level_schema.hpp"
#include "formats/level/terrain_reader.hpp"

namespace fox {

// The types of entry that a level can hold. They come from the same descriptions that the level reader uses.

// All props share one description, which names no type. So do all placings of prefabs.
const std::vector<EntryTypeDescription>& types_in(LevelSection section);
// Returns null for a type that the game does not know.
const EntryTypeDescription* description_of(LevelSection section, std::string_view type);
std::span<const FieldDescription> fields_of(LevelSection section, std::string_view type);
// An unknown type is treated as a polygon.
const TerrainEntryType& terrain_type_of(std::string_view type);
// Returns the fields of a loop, a pipe, a bowl or an arc, and nothing for another entry.
std::optional<TerrainPiece> parse_curve(const EditableJson& terrain);
// Returns the points that were typed for a piece of terrain, or else those that its curve is made of.
Polyline terrain_points(const EditableJson& terrain);
// Returns a piece's line as it is drawn. A closed outline ends where it began.
Polyline terrain_outline(const EditableJson& terrain);
const EntityKind* kind_named(std::string_view type);
// Returns null if the type has no such field.
const FieldDescription* field_of(LevelSection section, std::string_view type, std::string_view key);
// Returns the value that a number field has when it is left out.
double default_number(const FieldDescription& field);

// Whether the field holds world positions, which move with the entry. A prop's shape and a camera region's offset do
// not.
bool is_world_position(const FieldDescription& field);
// Returns the key of the entry's foot (its bottom centre), or "" if entries of this section have none.
std::string_view foot_key(LevelSection section);
// Returns the key that says what the entry is. A placing's type is the file of its prefab.
std::string_view type_key(LevelSection section);
// Returns the type as the panels show it. A file loses its folder, and a prefab's its ending too.
std::string short_type(LevelSection section, const std::string& type);

// Returns the JSON of an entry with default values. An object that follows a path gets a short one.
std::string new_entry(LevelSection section, std::string_view type, Vec2 at);
EditableJson moved_entry(LevelSection section, EditableJson entry, Vec2 by);

}  // namespace fox
