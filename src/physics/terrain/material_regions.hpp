#pragma once

#include "core/material.hpp"
#include "core/math/polyline.hpp"
#include "physics/geometry/spatial_index.hpp"

namespace fox {

// An area of terrain that is made of one material.
struct MaterialRegion {
    Polyline outline;
    Material material = Material::earth;
};

// Says which material the terrain has at each point: that of the last region that covers the point, or else earth.
class MaterialRegions {
public:
    MaterialRegions() = default;
    explicit MaterialRegions(std::vector<MaterialRegion> regions);

    // all() and regions_in() list the regions in order, so a later one covers an earlier one.
    const std::vector<MaterialRegion>& all() const { return regions_; }
    std::vector<const MaterialRegion*> regions_in(const Bounds& area) const;
    Material at(Vec2 point) const;
    // Returns the material just behind an edge that has the open air on its left.
    Material behind_edge(Vec2 from, Vec2 to) const;
    // Merging polygons removes the point between two edges that are in line. This puts a point back wherever the
    // material changes.
    Polyline split_at_material_changes(const Polyline& outline) const;

private:
    // One edge of a region's outline.
    struct Side {
        Vec2 from;
        Vec2 to;
        int region;
    };

    std::vector<MaterialRegion> regions_;
    std::vector<double> tops_y_;  // The highest y of each region.
    std::vector<Side> sides_;
    SpatialIndex region_index_;
    SpatialIndex side_index_;
};

}  // namespace fox
