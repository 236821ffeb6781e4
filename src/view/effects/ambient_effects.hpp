#pragma once

#include "view/scenery/decoration_renderer.hpp"

namespace fox {

// Draws the theme's weather, creatures and drips. Their positions are computed from the time, so there is no state to
// advance.
class AmbientEffects {
public:
    AmbientEffects(const Level& level, const DecorationRenderer& decorations, AssetCollector& assets);

    void draw_behind(const Painter& painter, const Bounds& visible, double seconds) const;
    void draw_in_front(const Painter& painter, const Bounds& visible, double seconds) const;

private:
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Weather& weather) const;
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Creature& creature) const;
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Drip& drip) const;

    const Terrain& terrain_;
    const DecorationRenderer& decorations_;
    const Sprite& ring_;
    std::vector<Theme::Weather> weather_;
    std::vector<Theme::Creature> creatures_;
    std::vector<Theme::Drip> drips_;
};

}  // namespace fox
