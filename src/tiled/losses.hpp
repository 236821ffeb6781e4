#pragma once

#include "tiled/survey.hpp"

// Notes on the details that are lost from the parts of a map that do reach the level.
namespace fox::tiled {

// The plain names of the map's properties that give the level's name.
inline constexpr std::string_view title_names = "name title";

void note_lost_property(const Subject& owner, const Property& property, const std::string& reason, Notes& notes);
// Each property that neither gave the verdict nor shaped a slope.
void note_unused_properties(const Subject& owner, const Marks& marks, const Verdict& verdict, Notes& notes);
// Those of the map itself, its tilesets and its layers.
void note_unused_properties(const Map& map, Notes& notes);

// Words that json_words() will not keep as they are.
void note_changed_words(const Subject& owner, std::string_view words, Notes& notes);

// That it was hidden, and its flip. Its rotation too, unless that has been used.
void note_lost_pose(const Find& find, bool is_rotation_used, Notes& notes);
// For a find that fills an area, which can only be an upright rectangle.
void note_lost_outline(const Find& find, Notes& notes);
// All that is lost from a start, a goal, a hazard or a ladder, which have no fields to set.
void note_lost_details(const Find& find, Notes& notes);

}  // namespace fox::tiled
