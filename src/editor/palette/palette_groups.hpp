#pragma once

#include <array>
#include <string_view>

#include "editor/document/level_document.hpp"
#include "game/entities/entity_kind.hpp"

// Where each item is in the palette, and the words by which an author might look for it.
namespace fox {

// The groups, in the order in which they are shown.
enum class PaletteGroup {
    basics,
    platforms,
    logic,
    machines,
    loose_things,
    hazards,
    enemies,
    bosses,
    other,
    prefabs,
    curves,
    pictures,
    solid_props,
    scenery
};
inline constexpr std::array<std::string_view, 14> palette_group_names{
    "Goals and pickups", "Platforms", "Doors and logic", "Machines", "Loose things", "Hazards and water",
    "Enemies",           "Bosses",    "Other",           "Prefabs",  "Curves",       "The level's pictures",
    "Props to stand on", "Scenery"};

struct PaletteListing {
    PaletteGroup group;
    std::string_view keywords;  // The word that suits it best comes first.
};

// A kind that is not listed by name is grouped by its spec, and is found by its summary.
PaletteListing listing_of_kind(std::string_view kind, const EntitySpec& spec);
std::string_view keywords_of_curve(std::string_view type);

// Returns how well an item suits a search: 0 if some word does not match, and more the better each does.
int search_score(std::string_view search, std::string_view name, const PaletteListing& listing,
                 std::string_view summary);
// A score below this means that some word was found only in the item's summary.
inline constexpr int good_search_score = 10;

}  // namespace fox
