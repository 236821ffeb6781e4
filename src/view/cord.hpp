#pragma once

#include "view/painter.hpp"

namespace fox {

// From a switch to what it works.
struct Cord {
    Vec2 from;
    Vec2 to;
    bool is_on;
};

// A beaded rope that ends on a pulley. The beads run towards the pulley while it is on.
void draw_cord(const Painter& painter, const Bounds& visible, const Cord& cord, double seconds);

}  // namespace fox
