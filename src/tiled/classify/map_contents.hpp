#pragma once

#include <cmath>

#include "tiled/classify/item_groups.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/terrain/outlines.hpp"

namespace fox::tiled {

// A map object, a cell or a patch of cells that may become a level object, the start or a ladder.
struct LevelObjectCandidate {
    const MapItemGroup* group;
    Bounds box;
    const TiledObject* object = nullptr;  // This is null for cells.
    Vec2 origin;                          // The map object's own position.
    bool is_patch = false;                // The item is a patch of cells that touch.
    TiledAttributes metadata;             // This includes the tile's metadata. A patch has none.
    TileRef tile_ref;

    ReportedMapPart description() const {
        return object ? group->description(*object) : group->description(is_patch ? "patch of tiles" : "tile");
    }
    // Returns the clockwise rotation, from -180 to 180.
    double rotation_deg() const { return object ? std::remainder(object->rotation_deg, 360) : 0; }
    const RoleClassification& classification() const { return group->classification; }
    Vec2 foot() const { return {box.centre().x, box.min.y}; }
};

// A line or a point that a lift may follow.
struct ImportedLiftPath {
    Polyline points;
    ReportedMapPart description;
    std::string why_unused;  // The reason to report if no lift follows it.
};

// What a map holds, in metres with y up. It points into the map and the item groups, which must outlive it.
struct MapContents {
    Vec2 tile_m;
    double metres_per_px = 0;
    Bounds frame;  // The map's rectangle, which is empty for an infinite map.
    std::vector<Outline> solids;
    std::vector<Outline> one_ways;
    std::vector<LevelObjectCandidate> items;
    std::map<int64_t, ImportedLiftPath> paths;  // The key is the id of the map object.
};

// Converts the groups to metres, and reports what became ground and what has no use. Throws an ImportError if the map
// holds too much, or its ground is too far from the origin.
MapContents collect_contents(const TiledMap& map, const std::vector<MapItemGroup>& groups, double metres_per_px,
                             ImportReport& report);

std::vector<const LevelObjectCandidate*> items_with_role(const MapContents& contents, ItemRole role);

}  // namespace fox::tiled
