#pragma once

#include "editor/manuscript.hpp"
#include "formats/field_list.hpp"
#include "formats/terrain_reader.hpp"

namespace fox {

// What can be put in a level. All of it comes from the descriptions that the reader goes by.

// Props have one description between them, and no types of their own.
const std::vector<EntryInfo>& types_in(Part part);
// Nothing for a type that the game does not know.
const EntryInfo* info_of(Part part, std::string_view type);
std::span<const FieldInfo> fields_of(Part part, std::string_view type);
// An unknown one is taken for a polygon.
const PieceType& piece_type_of(std::string_view type);
const Kind* kind_named(std::string_view type);
const FieldInfo* links_field_of(Part part, std::string_view type);

// A prop's shape and a region's offset are not places in the world, and stay as they are when it moves.
bool is_a_place(const FieldInfo& field);
// The key of the point by which an entry stands, if it has one.
std::string_view foot_key(Part part);

// With its defaults. A thing that goes along a path gets a short one.
std::string new_entry(Part part, std::string_view type, Vec2 at);
JsonText moved(Part part, JsonText entry, Vec2 by);

}  // namespace fox
