#pragma once

#include "game/simulation.hpp"
#include "view/painter.hpp"

namespace fox {

// The circle that closes on the hero as he dies, and opens out from him when he begins.
class Iris {
public:
    void shut() { shut_ = shut_before_ = 1; }
    void advance(const Simulation& simulation);
    void draw(const Painter& world, const Bounds& visible, Vec2 hero, double between) const;

private:
    double shut_ = 0;
    double shut_before_ = 0;
};

}  // namespace fox
