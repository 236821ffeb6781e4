#pragma once

#include "physics/terrain.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// Grass grows a little beyond the steepest slope that can be walked.
bool is_grassy(Vec2 normal);

// Paints solid terrain by its material: a fill that darkens with depth, cliff faces, ceilings and the lip on top.
class GroundPainter {
public:
    GroundPainter(const Terrain& terrain, ArtPicker& art);

    void paint(const Painter& painter, const Bounds& area) const;

private:
    void paint_inside(const Painter& painter, const Bounds& area) const;
    void paint_lip_ends(const Painter& painter, const Edge& edge) const;

    const Terrain& terrain_;
    std::map<Material, Theme::Ground> looks_;
};

// Fills the parts of these polygons that are in the area, and says whether there were any.
bool paint_fill(const Painter& painter, const Bounds& area, std::span<const Polyline> polygons, const Sprite& fill);

}  // namespace fox
