#pragma once

#include "game/level/level.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Paints each loop as a timber track on trestles. The track comes in along the ground, goes once round and leaves
// behind itself, getting darker on the way, so that it looks like a spiral that leads away from the viewer.
class LoopPainter {
public:
    LoopPainter(const Level& level, AssetCollector& assets);

    void paint(const Painter& painter, const Bounds& area) const;

private:
    // The sprites for one distance from the viewer.
    struct TrackArt {
        const Sprite* track = nullptr;
        const Sprite* railing = nullptr;
        const Sprite* end_post = nullptr;
    };

    void paint_trestle(const Painter& painter, const Loop& loop, int side) const;
    void paint_spiral(const Painter& painter, const Bounds& area, const Loop& loop) const;

    const Level& level_;
    const Sprite* post_;
    std::vector<TrackArt> art_from_near_to_far_;
};

}  // namespace fox
