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
    double row_s = 0;              // If set, each repeat within this time is a step higher up a scale.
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
// Returns a burst of the same particles as `kind`, with their size multiplied by `scale`.
ParticleBurst spray(ParticleBurst kind, int count, double speed_mps, double scale, double fan_deg, double turn_deg = 0);

// The effects of the hero's feet on one ground material.
struct GroundEffects {
    ParticleBurst puff;  // `puff` and `chip` are single particles of the ground, for use with spray().
    ParticleBurst chip;
    EventEffect step;
    EventEffect skid;
    EventEffect hard_skid;  // This ends a sprint or a fast roll.
    EventEffect slide;
    EventEffect scrape;   // This plays while the hero pushes or pulls something.
    EventEffects events;  // These are for jumping, landing, dropping, starting to roll and ending a dive.
};

GroundEffects ground_effects_for(Material material, AssetCollector& assets);
// Returns the effects of the shared events that GroundEffects does not cover. A kind's own events have their effects in
// its KindArt.
EventEffects common_event_effects(AssetCollector& assets);
ParticleBurst acorn_trail(AssetCollector& assets);

}  // namespace fox
