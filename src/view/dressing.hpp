#pragma once

#include "game/level.hpp"
#include "view/painter.hpp"

namespace fox {

// The props that an author placed, and the plants that grow by themselves round them.
// Where a plant grows depends only on its position, so a level is dressed the same way each time.
class Dressing {
public:
    Dressing(const Level& level, const Theme& theme);

    void paint_backdrops(const Painter& painter, const Bounds& area) const;
    void paint_props(const Painter& painter, const Bounds& area, Scenery::Layer layer) const;
    void paint_plants(const Painter& painter, const Bounds& area) const;

    bool is_indoors(Vec2 point) const;

private:
    struct Placed {
        const Sprite* sprite;
        Transform place;
        Scenery::Layer layer;
    };

    std::vector<Terrain::Surface> lawns_at(double x, const Bounds& area) const;
    bool has_room(Vec2 foot, const Bounds& sprite) const;
    void paint_cluster(const Painter& painter, const Bounds& area, int cell) const;
    void paint_tuft(const Painter& painter, const Bounds& area, int cell) const;

    const Level& level_;
    const Theme& theme_;
    std::vector<Placed> props_;
    SpatialIndex prop_index_;
    SpatialIndex backdrop_index_;
};

}  // namespace fox
