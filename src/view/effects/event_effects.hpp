#pragma once

#include "game/sim/event.hpp"
#include "view/asset_collector.hpp"
#include "view/effects/particles.hpp"

namespace fox {

// The sound, particles and screen shake for one type of game event.
struct EventEffect {
    std::string_view sound;
    std::vector<ParticleBurst> bursts;
    double min_speed_mps = 0;      // Slower events have no effect.
    double loudest_speed_mps = 0;  // Slower events are quieter, and shake less.
    double shake_m = 0;
    double hit_stop_s = 0;         // The game freezes for this long.
    bool has_fixed_pitch = false;  // The pitch is not varied, so that a jingle stays in the music's key.
};

using EventEffects = std::map<EventType, EventEffect>;

// These build effects and their particle bursts.
EventEffect with_shake(EventEffect effect, double shake_m, double hit_stop_s = 0);
EventEffect jingle(std::string_view sound, std::vector<ParticleBurst> bursts);
ParticleBurst dust(AssetCollector& assets, int count, double speed_mps, double scale, double fan_deg = 170);
ParticleBurst sparkles(AssetCollector& assets, int count, double speed_mps);
ParticleBurst stars(AssetCollector& assets, int count, double speed_mps);
ParticleBurst ring(AssetCollector& assets, double size_m);
ParticleBurst debris(AssetCollector& assets, std::string_view sprite, int count, double speed_mps,
                     double fan_deg = 360);

// The effects of the hero's feet on one ground material.
struct GroundEffects {
    EventEffect step;
    EventEffect skid;
    EventEffect slide;
    EventEffect scrape;   // This plays while the hero pushes something.
    EventEffects events;  // These are for jumping, landing, dropping and starting to roll.
};

GroundEffects ground_effects_for(Material material, AssetCollector& assets);
// Returns the effects of the shared events that GroundEffects does not cover. A kind's own events have their effects in
// its KindArt.
EventEffects common_event_effects(AssetCollector& assets);
EventEffect paddle_stroke(AssetCollector& assets);
ParticleBurst acorn_trail(AssetCollector& assets);

}  // namespace fox
