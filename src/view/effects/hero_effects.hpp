#pragma once

#include "view/effects/event_effects.hpp"
#include "view/entities/hero_renderer.hpp"

namespace fox {

// An effect, and where to play it.
struct PlacedEffect {
    EventEffect effect;
    GameEvent place;
};

// Chooses the dust and the sounds that go on for as long as the hero runs, skids, rolls, winds up, drags or swings.
// No event reports these.
class HeroEffects {
public:
    explicit HeroEffects(AssetCollector& assets);

    // Returns the effects of the last tick.
    std::vector<PlacedEffect> advance(const WatchedHero& watched, const HeroRenderer::Cues& cues,
                                      const GroundEffects& ground);

private:
    void add_foot_effects(const WatchedHero& watched, const HeroRenderer::Cues& cues, const GroundEffects& ground);
    void add_ball_effects(const WatchedHero& watched, const GroundEffects& ground);
    void add_rope_effects(const WatchedHero& watched, const HeroRenderer::Cues& cues);
    // Plays the effect where the hero touches the ground, thrown this way along the ground's tangent.
    void add_at_contact(const WatchedHero& watched, EventEffect effect, int way);

    EventEffect paddle_stroke_;
    EventEffect rope_climb_;
    EventEffect rope_creak_;
    std::vector<PlacedEffect> due_;
    Random random_;
    double rolled_m_ = 0;  // The distance since the last puff of dust.
    int rope_side_ = 0;    // The side of the rope's top that he was on in the last tick.
    int ticks_ = 0;
};

}  // namespace fox
