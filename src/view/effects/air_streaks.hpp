#pragma once

#include "core/settings.hpp"
#include "game/hero/hero_state.hpp"
#include "view/asset_collector.hpp"
#include "view/effects/particles.hpp"

namespace fox {

// The lines of air that a fast hero rushes past. There are more of them, and longer ones, the faster he goes.
class AirStreaks {
public:
    explicit AirStreaks(AssetCollector& assets) : sprite_(assets.sprite("effects/streak")) {}

    void clear() { particles_.clear(); }
    void advance(const Hero& hero);
    void draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const;

private:
    const Sprite& sprite_;
    ParticleSystem particles_;
    Random random_;
    Vec2 last_heading_;
    double due_ = 0;  // A streak appears each time that this reaches 1.
};

}  // namespace fox
