#pragma once

#include "game/sim/simulation.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// The circle that closes on the hero as he dies, and opens out from him when he spawns.
class IrisTransition {
public:
    void close() { closed_ = closed_before_ = 1; }
    void advance(const Simulation& simulation);
    void draw(const Painter& world, const Bounds& visible, Vec2 hero, double interpolation) const;

private:
    double closed_ = 0;  // This goes from 0 (open) to 1 (the screen is covered).
    double closed_before_ = 0;
};

}  // namespace fox
