#include "prover/unbroken_run.hpp"

#include "game/fingerprint.hpp"

namespace fox {

UnbrokenRun::UnbrokenRun(const Level& level, const Tuning& tuning, const Beginning& beginning)
    : past_{{fingerprint(level, tuning), beginning}},
      simulation_(std::make_unique<Simulation>(level, tuning, beginning)) {}

UnbrokenRun::UnbrokenRun(const Simulation& rules, Past past)
    : past_(std::move(past)),
      simulation_(std::make_unique<Simulation>(rules.level(), rules.tuning(), past_.recording.beginning)) {
    if (past_.before_return) simulation_->restore(*past_.before_return);
    for (Playback playback(ticks_after(recording().stretches, state().tick)); !playback.finished();)
        simulation_->tick(playback.next());
}

bool UnbrokenRun::play_while_alive(const Move& move) {
    for (const auto& [ticks, held] : move) {
        for (int tick = 0; tick < ticks && !is_won() && state().hero.alive(); ++tick) {
            const int health = state().hero.health;
            if (held.without(state().held).has(Button::reset)) past_.before_return = state();
            simulation_->tick(held);
            past_.recording.add(held);
            past_.hits += static_cast<int>(state().hero.health < health);
        }
    }
    return state().hero.alive();
}

bool UnbrokenRun::play_or_take_back(const Move& move) {
    Past before = past_;
    if (play_while_alive(move)) return true;
    *this = UnbrokenRun(*simulation_, std::move(before));
    return false;
}

}  // namespace fox
