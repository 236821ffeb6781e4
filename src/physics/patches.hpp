#pragma once

#include "core/material.hpp"
#include "core/polyline.hpp"
#include "physics/spatial_index.hpp"

namespace fox {

struct Patch {
    Polyline outline;
    Material material = Material::earth;
};

// Which material is where in the terrain: that of the last patch there, or else earth.
class Patches {
public:
    Patches() = default;
    explicit Patches(std::vector<Patch> patches);

    // These two are in the order in which they cover each other.
    const std::vector<Patch>& all() const { return patches_; }
    std::vector<const Patch*> in(const Bounds& area) const;
    Material at(Vec2 point) const;
    // Of the ground behind an edge that has the open air on its left.
    Material behind(Vec2 from, Vec2 to) const;
    // Merging drops the point between two level pieces. This puts it back wherever the material changes.
    Polyline cut_at_changes(const Polyline& outline) const;

private:
    struct Side {
        Vec2 from;
        Vec2 to;
        int patch;
    };

    std::vector<Patch> patches_;
    std::vector<double> tops_y_;
    std::vector<Side> sides_;
    SpatialIndex patch_index_;
    SpatialIndex side_index_;
};

}  // namespace fox
