#pragma once

#include "game/simulation.hpp"

namespace fox {

// A run: where it began and what was pressed. The rules repeat exactly, so that is all it takes.
struct Recording {
    struct Stretch {
        int ticks;
        Input held;

        friend bool operator==(Stretch, Stretch) = default;
    };

    std::string fingerprint;
    Beginning beginning;
    std::vector<Stretch> stretches;

    void add(Input held, int ticks = 1) {
        if (ticks == 0) return;
        if (stretches.empty() || stretches.back().held != held) stretches.push_back({0, held});
        stretches.back().ticks += ticks;
    }

    // Keeps only its first so many.
    void cut_to(int ticks) {
        for (Stretch& stretch : stretches) ticks -= stretch.ticks = std::min(stretch.ticks, ticks);
        std::erase_if(stretches, [](Stretch stretch) { return stretch.ticks == 0; });
    }

    // One that was written by hand has no fingerprint, and suits any level.
    bool is_for_another(std::string_view level_fingerprint) const {
        return !fingerprint.empty() && fingerprint != level_fingerprint;
    }

    // All that were on at any time.
    Input assists() const {
        Input all;
        for (const Stretch stretch : stretches) all = all.with(stretch.held.assists());
        return all;
    }

    friend bool operator==(const Recording&, const Recording&) = default;
};

// Hands out a recording's inputs a tick at a time.
class Playback {
public:
    explicit Playback(std::vector<Recording::Stretch> stretches) : stretches_(std::move(stretches)) {}

    bool finished() const { return stretch_ == stretches_.size(); }

    // Nothing is held once it has finished.
    Input next() {
        if (finished()) return {};
        const Input held = stretches_[stretch_].held;
        if (++ticks_used_ == stretches_[stretch_].ticks) {
            ++stretch_;
            ticks_used_ = 0;
        }
        return held;
    }

private:
    std::vector<Recording::Stretch> stretches_;
    size_t stretch_ = 0;
    int ticks_used_ = 0;
};

}  // namespace fox
