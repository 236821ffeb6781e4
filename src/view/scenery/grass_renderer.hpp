#pragma once

#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Draws the tufts of grass along the ground. They sway, and spring back after the hero has brushed through them.
class GrassRenderer {
public:
    GrassRenderer(const Level& level, AssetCollector& assets);

    void advance(const Simulation& simulation);
    void draw(const Painter& painter, const Bounds& area, double seconds) const;

private:
    // The spring motion of a tuft that the hero has brushed.
    struct Bend {
        double y = 0;  // This is the height of the ground on which the tuft was brushed.
        double lean = 0;
        double speed = 0;
    };

    const Terrain& terrain_;
    std::vector<const Sprite*> sprites_;
    std::map<int, Bend> bends_;  // The key is the cell's number.
};

}  // namespace fox
