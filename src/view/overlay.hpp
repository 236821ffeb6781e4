#pragma once

#include "game/simulation.hpp"
#include "view/painter.hpp"

namespace fox {

// What only the game's loop knows.
struct OverlayFigures {
    struct Times {
        double tick_ms;
        double draw_ms;
        double frames_per_second;
    };

    std::optional<Times> times;
    bool frozen = false;
    double time_scale = 1;
};

// The shapes as the last tick left them, over the normal picture.
void draw_overlay_shapes(const Painter& world, const Bounds& area, const Simulation& simulation,
                         const Inspection& seen);

// The counts and the legend. `screen` is the picture's bounds in the painter's metres.
void draw_overlay_panel(const Painter& painter, const Bounds& screen, const Simulation& simulation,
                        const Inspection& seen, const OverlayFigures& figures);

}  // namespace fox
