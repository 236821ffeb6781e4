#pragma once

#include "core/sound_list.hpp"
#include "game/sim/simulation.hpp"
#include "view/effects/acorn_arc.hpp"
#include "view/effects/air_streaks.hpp"
#include "view/effects/hero_effects.hpp"
#include "view/effects/speed_sounds.hpp"
#include "view/effects/speed_trail.hpp"
#include "view/entities/entity_renderer.hpp"

namespace fox {

// Plays the effect of each game event: particles, a sound, screen shake and hit stop (a brief freeze). It also runs
// the effects that follow each hero from tick to tick.
class EffectPlayer {
public:
    EffectPlayer(const Level& level, const EntityRenderer& entities, TrailLook trail, AssetCollector& assets);

    // `heroes` has a renderer for each player, which must already have advanced.
    void advance(const Simulation& simulation, std::span<const HeroRenderer> heroes, SoundList& sounds);
    // Draws the hero's trail, and the arc of his next acorn.
    void draw_behind_hero(const Painter& painter, const WatchedHero& watched, const HeroRenderer& hero,
                          double interpolation, const GraphicsSettings& graphics) const;
    void draw_air_streaks(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const;
    SoundList sound_loops(const Simulation& simulation) const;
    const ParticleSystem& particles() const { return particles_; }
    // Removes all particles and trails, and stops the shake.
    void reset();

    // Returns the offset to add to the camera's centre.
    Vec2 shake_m(double interpolation) const;
    // Returns how long the game should freeze on the last tick.
    double hit_stop_s() const { return hit_stop_s_; }

    // Returns the strongest gamepad rumble since the last call, from 0 to 1.
    double take_rumble() { return std::exchange(rumble_, 0); }

private:
    // Repeats of an event that have come close together.
    struct Row {
        size_t repeats = 0;
        int ends_at_tick = 0;
    };

    // The effects that follow one hero.
    struct Follower {
        Follower(TrailLook look, AssetCollector& assets)
            : effects(assets), trail(std::move(look)), streaks(assets), arc(assets) {}

        HeroEffects effects;
        SpeedTrail trail;
        AirStreaks streaks;
        AcornArc arc;
        Material underfoot = Material::earth;
    };

    void advance_follower(const WatchedHero& watched);
    void play(const EventEffect& effect, const GameEvent& event, const GameState& state, SoundList& sounds);
    double pitch_of(const EventEffect& effect, const GameEvent& event);

    EventEffects effects_;
    std::map<Material, GroundEffects> ground_effects_;
    std::array<Follower, most_players> followers_;
    SpeedSounds speed_sounds_;
    ParticleBurst acorn_trail_;
    ParticleSystem particles_;
    Random random_;
    std::map<std::string_view, int> quiet_until_;  // Each sound may play again from this tick.
    std::map<EventType, Row> rows_;
    double shake_m_ = 0;
    double rumble_ = 0;
    double hit_stop_s_ = 0;
    int ticks_ = 0;
};

}  // namespace fox
