#pragma once

#include "core/input/bindings.hpp"
#include "game/sim/simulation.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Draws the text of the sign or hint that the hero is at, or has just passed. The text is placed so as not to hide him.
class SignTextRenderer {
public:
    explicit SignTextRenderer(const Level& level) : level_(level) {}

    void advance(const Simulation& simulation);
    void draw(const Painter& world, const Bounds& visible, const KeyNames& keys) const;

private:
    const Level& level_;
    EntityId last_read_ = no_entity;
    EntityId sign_ = no_entity;
    Bounds text_area_;        // This is an estimate, since only `platform` can measure text.
    Vec2 shift_;              // A sign that rides on something has moved this far.
    double visibility_ = 0;   // The text fades in as this goes from 0 to 1.
    double see_through_ = 0;  // This rises to 1 while the hero is behind the text.
};

}  // namespace fox
