#pragma once

#include "game/sim/simulation.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// The figures for the debug overlay that come from the main loop, not from the simulation.
struct OverlayStats {
    struct Times {
        double tick_ms;
        double draw_ms;
        double frames_per_second;
    };

    std::optional<Times> times;
    bool frozen = false;
    double time_scale = 1;
};

// Draws the collision shapes over the normal picture, as the last tick left them.
void draw_overlay_shapes(const Painter& world, const Bounds& area, const Simulation& simulation,
                         const PhysicsDebugInfo& physics);

// Draws the counts, the legend and the minimap. `screen` is the picture's bounds in the painter's metres.
void draw_overlay_panel(const Painter& painter, const Bounds& screen, const Simulation& simulation,
                        const PhysicsDebugInfo& physics, const OverlayStats& stats);

}  // namespace fox
