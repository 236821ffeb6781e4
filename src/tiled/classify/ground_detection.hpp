#pragma once

#include "tiled/classify/item_groups.hpp"

namespace fox::tiled {

// Makes the decisions about ground that need the whole map:
// - whether a layer that is called ground is only the artwork for a separate collision layer;
// - which layer is the ground, if none says so or if the start and the items have nothing under them;
// - whether unmarked tiles are the inside of the ground.
void detect_ground(const TiledMap& map, std::vector<MapItemGroup>& groups);

// The position of a start, or of an item that an author would not place over nothing. What lies under these points is
// the best sign of what the author meant as ground.
struct PointNeedingGround {
    Vec2 at_px;
    bool is_start = false;
};

// Returns a sample of the starts, followed by a sample of the other items that need ground.
std::vector<PointNeedingGround> sample_support_points(const TiledMap& map, const std::vector<MapItemGroup>& groups);

// Returns, for each point, whether part of the group is below it. A point that is buried in the group's tiles is not
// supported.
std::vector<bool> supported_by(const TiledMap& map, const MapItemGroup& group,
                               const std::vector<PointNeedingGround>& points);

}  // namespace fox::tiled
