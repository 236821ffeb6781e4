#pragma once

#include "game/kinds/bosses/boss_health.hpp"
#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/entities/entity_renderer.hpp"

namespace fox {

// The boss's health bar. It has a segment for each blow, and a stud between phases.
class BossBar {
public:
    explicit BossBar(AssetCollector& assets);

    void advance(const Simulation& simulation, const EntityRenderer& entities);
    void draw(const Painter& painter, const Bounds& screen) const;
    // Returns the name of the boss's music, or an empty string while no boss is awake.
    std::string_view music() const { return music_; }

private:
    const Sprite& frame_;
    const Sprite& stud_;
    std::string_view music_;
    BossHealth health_;
    double trailing_blows_ = 0;  // This lags behind the health, to show what a blow took off.
    double visibility_ = 0;      // The bar slides in as this goes from 0 to 1.
};

}  // namespace fox
