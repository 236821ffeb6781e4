#pragma once

#include "core/bindings.hpp"
#include "game/simulation.hpp"
#include "view/painter.hpp"

namespace fox {

// The words of the sign that the hero is at, or has just passed. They keep out of his way.
class SignWords {
public:
    explicit SignWords(const Level& level) : level_(level) {}

    void advance(const Simulation& simulation);
    void draw(const Painter& world, const Bounds& visible, const KeyNames& keys) const;

private:
    const Level& level_;
    ThingId last_read_ = no_thing;
    ThingId sign_ = no_thing;
    Bounds room_;  // About what its words take.
    double shown_ = 0;
    double thinned_ = 0;
};

}  // namespace fox
