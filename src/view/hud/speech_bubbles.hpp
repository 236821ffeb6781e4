#pragma once

#include <string>

#include "core/input/bindings.hpp"
#include "core/sound_list.hpp"
#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Draws the bubble of the nearest character who is talking.
class SpeechBubbles {
public:
    SpeechBubbles(const Level& level, AssetCollector& assets);

    void advance(const Simulation& simulation, SoundList& sounds);
    void draw(const Painter& world, const Bounds& visible, const KeyNames& keys, double interpolation) const;

private:
    const Level& level_;
    std::string_view chatter_sound_;
    EntityId speaker_ = no_entity;
    std::string_view text_;
    Vec2 tip_;  // The bubble's tail points here.
    Vec2 tip_before_;
    double visibility_ = 0;
    double see_through_ = 0;  // This rises to 1 while the hero is behind the bubble.
};

}  // namespace fox
