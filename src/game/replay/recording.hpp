#pragma once

#include "game/sim/simulation.hpp"

namespace fox {

// The record of a run: where it began and what was pressed. The rules are deterministic, so this is enough to replay
// it.
struct InputRecording {
    // An input that was held for a number of ticks.
    struct InputSpan {
        int ticks;
        Input held;

        friend bool operator==(InputSpan, InputSpan) = default;
    };

    std::string fingerprint;
    RunStart spawn;
    std::vector<InputSpan> spans;

    void add(Input held, int ticks = 1) {
        if (ticks == 0) return;
        if (spans.empty() || spans.back().held != held) spans.push_back({0, held});
        spans.back().ticks += ticks;
    }

    // Keeps only the first `ticks` ticks.
    void truncate(int ticks) {
        for (InputSpan& span : spans) ticks -= span.ticks = std::min(span.ticks, ticks);
        std::erase_if(spans, [](InputSpan span) { return span.ticks == 0; });
    }

    // A recording that was written by hand has no fingerprint, and suits any level.
    bool is_for_another_version(std::string_view level_fingerprint) const {
        return !fingerprint.empty() && fingerprint != level_fingerprint;
    }

    bool has_second_player() const {
        return std::ranges::any_of(spans, [](InputSpan span) { return span.held.has_second_player(); });
    }

    // Returns every assist that was on at any time.
    Input assists() const {
        Input all;
        for (const InputSpan span : spans) all = all.with(span.held.assists());
        return all;
    }

    friend bool operator==(const InputRecording&, const InputRecording&) = default;
};

// Hands out a recording's inputs a tick at a time.
class InputPlayback {
public:
    explicit InputPlayback(std::vector<InputRecording::InputSpan> spans) : spans_(std::move(spans)) {}

    bool finished() const { return span_index_ == spans_.size(); }

    // Returns the next tick's input, in which nothing is held once the recording has finished.
    Input next() {
        if (finished())
            return !spans_.empty() && spans_.back().held.has_second_player() ? Input{}.with_second_player({}) : Input{};
        const Input held = spans_[span_index_].held;
        if (++ticks_used_ == spans_[span_index_].ticks) {
            ++span_index_;
            ticks_used_ = 0;
        }
        return held;
    }

private:
    std::vector<InputRecording::InputSpan> spans_;
    size_t span_index_ = 0;
    int ticks_used_ = 0;
};

}  // namespace fox
