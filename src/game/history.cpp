#include "game/history.hpp"

namespace fox {

void History::note(const State& state) {
    if (!empty() && state.tick < states_.back().tick + stride_ticks_) return;
    while (states_.size() > 1 && states_[1].tick <= state.tick - longest_ticks) {
        bytes_ -= bytes_of(states_.front());
        states_.pop_front();
    }
    const size_t bytes = bytes_of(state);
    while (bytes_ + bytes > most_bytes && states_.size() > 1) thin_out();
    // As often as would leave a fifth of the room free, if all were as large as this one.
    stride_ticks_ = std::max(least_stride_ticks, static_cast<int>(bytes * longest_ticks / (most_bytes / 5 * 4)));
    states_.push_back(state);
    bytes_ += bytes;
}

void History::thin_out() {
    size_t kept = 1;
    for (size_t index = 2; index < states_.size(); index += 2) states_[kept++] = std::move(states_[index]);
    states_.resize(kept);
    bytes_ = 0;
    for (const State& state : states_) bytes_ += bytes_of(state);
}

const State& History::back_to(int tick) {
    while (states_.size() > 1 && states_.back().tick > tick) {
        bytes_ -= bytes_of(states_.back());
        states_.pop_back();
    }
    return states_.back();
}

}  // namespace fox
