#pragma once

#include "tiled/classify/map_contents.hpp"

// These functions report the details that are lost from parts of a map that do reach the level.
namespace fox::tiled {

// The normalised names of the map properties that give the level its name.
inline constexpr std::string_view title_names = "name title";

void report_lost_property(const ReportedMapPart& owner, const TiledProperty& property, const std::string& reason,
                          ImportReport& report);
// Reports each property that neither decided the classification nor shaped a slope.
void report_unused_properties(const ReportedMapPart& owner, const TiledAttributes& metadata,
                              const RoleClassification& classification, ImportReport& report);
// Reports the unused properties of the map itself, its tilesets and its layers.
void report_unused_properties(const TiledMap& map, ImportReport& report);

// Reports how to_level_string() will change this text, if it will.
void report_changed_text(const ReportedMapPart& owner, std::string_view words, ImportReport& report);

// Reports that the item was hidden or flipped in Tiled. Also reports its rotation, unless that was used.
void report_lost_transform(const LevelObjectCandidate& item, bool is_rotation_used, ImportReport& report);
// Reports that the item's shape was replaced, since an area in a level can only be an upright rectangle.
void report_lost_outline(const LevelObjectCandidate& item, ImportReport& report);
// Reports all that is lost from a start, a goal, a hazard or a ladder. These have no fields to set.
void report_lost_details(const LevelObjectCandidate& item, ImportReport& report);

}  // namespace fox::tiled
