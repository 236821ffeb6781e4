#pragma once

#include "tiled/classify/roles.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {

// The names of the layers or layer groups that the user gave with --solid and --one-way.
struct SolidLayerNames {
    std::vector<std::string> solid;  // If any are given, nothing else is solid.
    std::vector<std::string> one_way;
};

// The cells or map objects of one layer that have the same classification for the same reason.
struct MapItemGroup {
    const MapLayer* layer;
    RoleClassification classification;
    std::string label;  // The type or name of map objects that are unknown, scenery or paths.
    std::vector<const TileCell*> cells;
    std::vector<const TiledObject*> objects;

    // Describes the group for the report, such as `object "Coin" on layer "Items"`.
    ReportedMapPart description(std::string_view cell_noun = "tile") const;
    ReportedMapPart description(const TiledObject& object) const { return {description().text, object.id}; }
};

// Classifies every cell and map object by its own metadata and its layer's, and groups those that are alike. Throws an
// ImportError if a chosen name matches no layer.
std::vector<MapItemGroup> classify_map(const TiledMap& map, const SolidLayerNames& choices);

}  // namespace fox::tiled
