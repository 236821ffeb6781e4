#pragma once

#include "physics/terrain/terrain.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Returns whether a surface counts as a top. Grass grows on slopes a little steeper than the hero can walk.
bool is_grassy(Vec2 normal);

// Paints solid terrain by its material: a fill that darkens with depth, cliff faces, ceilings and the lip on top.
class GroundPainter {
public:
    GroundPainter(const Terrain& terrain, AssetCollector& assets);

    void paint(const Painter& painter, const Bounds& area) const;

private:
    void paint_inside(const Painter& painter, const Bounds& area) const;
    void paint_lip_ends(const Painter& painter, const TerrainEdge& edge) const;

    const Terrain& terrain_;
    std::map<Material, Theme::Ground> art_by_material_;
};

// Fills the parts of these polygons that are in the area, and returns whether there were any.
bool paint_fill(const Painter& painter, const Bounds& area, std::span<const Polyline> polygons, const Sprite& fill);

}  // namespace fox
