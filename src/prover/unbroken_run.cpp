#include "prover/unbroken_run.hpp"

#include "game/fingerprint.hpp"

namespace fox {

UnbrokenRun::UnbrokenRun(const Level& level, const Tuning& tuning, const Beginning& beginning)
    : simulation_(std::make_unique<Simulation>(level, tuning, beginning)),
      recording_{fingerprint(level, tuning), beginning} {}

bool UnbrokenRun::play_while_alive(const Move& move) {
    for (const auto& [ticks, held] : move) {
        for (int tick = 0; tick < ticks && !is_won() && state().hero.alive(); ++tick) {
            const int health = state().hero.health;
            simulation_->tick(held);
            recording_.add(held);
            hits_ += static_cast<int>(state().hero.health < health);
        }
    }
    return state().hero.alive();
}

bool UnbrokenRun::play(const Move& move) {
    const Recording before = recording_;
    if (play_while_alive(move)) return true;
    *this = UnbrokenRun(simulation_->level(), simulation_->tuning(), before.beginning);
    play_while_alive(before.stretches);
    return false;
}

}  // namespace fox
