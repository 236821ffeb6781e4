#include "game/replay/rewind_history.hpp"

namespace fox {

void RewindHistory::record(const GameState& state) {
    if (!empty() && state.tick < states_.back().tick + interval_ticks_) return;
    while (states_.size() > 1 && states_[1].tick <= state.tick - max_ticks) {
        bytes_ -= estimated_bytes(states_.front());
        states_.pop_front();
    }
    const size_t bytes = estimated_bytes(state);
    while (bytes_ + bytes > max_bytes && states_.size() > 1) thin_out();
    // Choose the interval that would leave a fifth of the budget free if every state were as large as this one.
    interval_ticks_ = std::max(min_interval_ticks, static_cast<int>(bytes * max_ticks / (max_bytes / 5 * 4)));
    states_.push_back(state);
    bytes_ += bytes;
}

void RewindHistory::thin_out() {
    size_t kept = 1;
    for (size_t index = 2; index < states_.size(); index += 2) states_[kept++] = std::move(states_[index]);
    states_.resize(kept);
    bytes_ = 0;
    for (const GameState& state : states_) bytes_ += estimated_bytes(state);
}

const GameState& RewindHistory::rewind_to(int tick) {
    while (states_.size() > 1 && states_.back().tick > tick) {
        bytes_ -= estimated_bytes(states_.back());
        states_.pop_back();
    }
    return states_.back();
}

}  // namespace fox
