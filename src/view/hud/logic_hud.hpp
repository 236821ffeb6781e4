#pragma once

#include <vector>

#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Draws the keys that the hero has taken, and a countdown for each timer that he may be racing.
class LogicHud {
public:
    LogicHud(const Level& level, AssetCollector& assets);

    // `screen` is the picture's bounds in the painter's metres, and the row of keys begins at `first_key`.
    void draw(const Painter& painter, const Bounds& screen, Vec2 first_key, const GameState& state) const;

private:
    void draw_countdowns(const Painter& painter, const Bounds& screen, const GameState& state) const;

    const Level& level_;
    const Sprite &key_, &clock_;
    std::vector<EntityId> keys_;
};

}  // namespace fox
