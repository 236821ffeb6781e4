#pragma once

#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/entities/entity_renderer.hpp"

namespace fox {

// The boss's health bar, with a badge and a hint that say how to end the current phase.
class BossBar {
public:
    explicit BossBar(AssetCollector& assets);

    void advance(const Simulation& simulation, const EntityRenderer& entities);
    void draw(const Painter& painter, const Bounds& screen) const;
    // Returns the name of the boss's music, or an empty string while no boss is awake.
    std::string_view music() const { return music_; }

private:
    const Sprite& frame_;
    std::vector<const Sprite*> badges_;  // The index is the weakness.
    size_t weakness_ = 0;
    std::string_view music_;
    double phases_left_ = 0;
    double trailing_phases_ = 0;  // This lags behind `phases_left_`, to show what a hit took off.
    double visibility_ = 0;       // The bar slides in as this goes from 0 to 1.
};

}  // namespace fox
