#pragma once

#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/watched_hero.hpp"

namespace fox {

// Draws the bubble round a hero, and says what keeps him in it.
class BubbleRenderer {
public:
    explicit BubbleRenderer(AssetCollector& assets);

    // It draws nothing unless he is in one. `hero_centre` is where he is drawn between two ticks.
    void draw(const Painter& painter, const WatchedHero& watched, Vec2 hero_centre, double interpolation) const;

private:
    const Sprite& bubble_;
    const Sprite& padlock_;
};

}  // namespace fox
