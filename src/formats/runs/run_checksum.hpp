#pragma once

#include <bit>

#include "core/math/random.hpp"
#include "game/sim/simulation.hpp"

namespace fox {

// A hash of every bit of the positions, velocities and events of a run. Two builds that give the same one played alike.
class RunChecksum {
public:
    void add(Vec2 v) { hash_ = hash_of(hash_, std::bit_cast<uint64_t>(v.x), std::bit_cast<uint64_t>(v.y)); }
    void add(const Motion& motion) {
        for (const Vec2 v : {motion.centre, motion.velocity, Vec2{motion.angle_rad, motion.spin_radps}}) add(v);
    }
    // Call this after every tick.
    void add(const Simulation& simulation) {
        const GameState& state = simulation.state();
        hash_ = hash_of(hash_, state.hero.health, state.progress.gems, state.removed.size(), state.unloaded.size());
        for (int player = 0; player < state.player_count(); ++player) add(state.hero_of(player).motion);
        for (const Shot& shot : state.shots) {
            add(shot.at);
            add(shot.velocity);
        }
        for (const Entity& entity : state.loaded) {
            add(entity.motion);
            for (const Motion& part : entity.parts) add(part);
        }
        for (const GameEvent& event : simulation.events()) add(event.at);
    }
    uint64_t hash() const { return hash_; }

private:
    uint64_t hash_ = 0;
};

}  // namespace fox
