#pragma once

#include <algorithm>

#include "game/sim/simulation.hpp"

namespace fox::test {

// Tracks the most kinetic energy, per kilogram, that the hero could have on bare terrain. It grows only by falling and
// by the player's own moves, so speed that a collision makes out of nothing soon passes it.
class EnergyAccount {
public:
    // Call it after every tick. Returns how far the hero's energy is above what he has earned.
    double excess_after_tick(const Simulation& simulation) {
        const Hero& hero = simulation.state().hero;
        const Tuning& tuning = simulation.tuning();
        const Vec2 velocity = hero.motion.velocity;
        const double rise_m = hero.motion.centre.y - std::exchange(y_, hero.motion.centre.y);
        if (simulation.reported(events::respawned) || simulation.state().tick == 1) return earned_ = 0;

        earned_ -= rise_m * tuning.world.gravity_mps2 * (rise_m < 0 ? 1 : cheapest_climb_share(hero, tuning));
        if (simulation.reported(events::launched))
            earned_ = std::max(earned_, energy_of(tuning.wind_up.full_speed_mps));
        if (simulation.reported(events::jumped))
            earned_ = energy_of(std::sqrt(2 * std::max(0.0, earned_)) +
                                std::sqrt(2 * tuning.world.gravity_mps2 * tuning.jump.height_m));
        // Steering brings him up to running speed, which in the air comes on top of his fall.
        const double steered_mps = hero.ground.grounded ? std::abs(hero.ground.speed_mps) : std::abs(velocity.x);
        if (hero.held.horizontal() != 0 && steered_mps <= tuning.hero.run_speed_mps &&
            !(hero.is_curled() && hero.ground.grounded))
            earned_ += std::max(0.0, energy_of(steered_mps) - energy_of(steered_mps_));
        steered_mps_ = std::abs(velocity.x);
        // A dive drops faster than it has earned, and is settled when it lands.
        if (hero.mode == HeroMode::diving) return 0;
        const double energy = energy_of(length(velocity));
        // Energy that he has lost is gone, unless a wall took it only a moment ago.
        if (hero.ground.grounded && hero.kept.blocked_ticks == 0) earned_ = std::min(earned_, energy);
        earned_ = std::max(earned_, 0.0);
        return energy - earned_;
    }

private:
    static double energy_of(double speed_mps) { return speed_mps * speed_mps / 2; }

    // His legs carry him up a hill for nothing, and steering helps a roll up one.
    static double cheapest_climb_share(const Hero& hero, const Tuning& tuning) {
        if (!hero.is_curled() && (hero.ground.grounded || hero.coyote_ticks > 0)) return 0;
        if (hero.held.horizontal() != 0)
            return hero.ground.grounded && hero.ground.normal.y > 0.5 ? tuning.roll.climb_share
                                                                      : tuning.roll.wall_climb_share;
        return hero.is_jumping() ? tuning.jump.hang_gravity : tuning.roll.flight_share;
    }

    double earned_ = 0;
    double y_ = 0;
    double steered_mps_ = 0;
};

}  // namespace fox::test
