#pragma once

#include "core/sound_list.hpp"
#include "game/sim/simulation.hpp"
#include "view/effects/event_effects.hpp"
#include "view/entities/entity_renderer.hpp"

namespace fox {

// Plays the effect of each game event: particles, a sound, screen shake and hit stop (a brief freeze).
class EffectPlayer {
public:
    // What the hero's feet did in the last tick of his animation.
    struct Feet {
        bool stepped = false;
        bool began_to_skid = false;
        bool skidding = false;
    };

    EffectPlayer(const Level& level, const EntityRenderer& entities, AssetCollector& assets);

    void advance(const Simulation& simulation, Feet feet, SoundList& sounds);
    const ParticleSystem& particles() const { return particles_; }
    // Removes all particles and stops the shake.
    void reset();

    // Returns the offset to add to the camera's centre.
    Vec2 shake_m(double interpolation) const;
    // Returns how long the game should freeze on the last tick.
    double hit_stop_s() const { return hit_stop_s_; }

    // Returns the strongest gamepad rumble since the last call, from 0 to 1.
    double take_rumble() { return std::exchange(rumble_, 0); }

private:
    void play(const EventEffect& effect, const GameEvent& event, Vec2 listener, SoundList& sounds);
    void play_foot_effects(const Simulation& simulation, Feet feet, SoundList& sounds);
    double pitch_of(const EventEffect& effect, const GameEvent& event);

    EventEffects effects_;
    std::map<Material, GroundEffects> ground_effects_;
    EventEffect paddle_stroke_;
    ParticleBurst acorn_trail_;
    ParticleSystem particles_;
    Random random_;
    std::map<std::string_view, int> quiet_until_;  // Each sound may play again from this tick.
    Material underfoot_ = Material::earth;
    double shake_m_ = 0;
    double rumble_ = 0;
    double hit_stop_s_ = 0;
    int gems_in_a_row_ = 0;
    int last_gem_tick_ = 0;
    int ticks_ = 0;
};

}  // namespace fox
