#pragma once

#include "view/effects/speed_trail.hpp"
#include "view/entities/hero_renderer.hpp"

namespace fox {

// Draws the hero of another simulation in blue. That simulation's entities are not drawn, so the ghost also shows an
// outline of whatever it holds.
class GhostRenderer {
public:
    explicit GhostRenderer(AssetCollector& assets);

    void snap_to(const Simulation& simulation);
    void advance(const Simulation& simulation);
    // Set `is_the_hero` if the ghost's simulation is the one that the rest of the picture shows.
    void draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics, bool is_the_hero) const;

private:
    HeroRenderer hero_;
    SpeedTrail trail_;
    std::optional<Vec2> rope_top_;
    Polyline load_outline_;  // This is measured from the hero's centre.
};

}  // namespace fox
