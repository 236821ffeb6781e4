#include "prover/unbroken_run.hpp"

#include "game/fingerprint.hpp"

namespace fox {

UnbrokenRun::UnbrokenRun(const Level& level, const Tuning& tuning)
    : simulation_(std::make_unique<Simulation>(level, tuning)), recording_{fingerprint(level, tuning)} {}

bool UnbrokenRun::play(const Move& move) {
    const Recording before = recording_;
    for (const auto& [ticks, held] : move) {
        for (int tick = 0; tick < ticks && !is_won(); ++tick) {
            simulation_->tick(held);
            recording_.add(held);
            if (state().hero.alive()) continue;
            go_back_to(before);
            return false;
        }
    }
    return true;
}

void UnbrokenRun::go_back_to(const Recording& earlier) {
    simulation_ = std::make_unique<Simulation>(simulation_->level(), simulation_->tuning());
    recording_ = earlier;
    for (Playback playback(earlier.stretches); !playback.finished();) simulation_->tick(playback.next());
}

}  // namespace fox
