#include "prover/trim.hpp"

#include "prover/unbroken_run.hpp"

namespace fox {
namespace {

// What stays of a stretch that may be needless: the same without its extra buttons, or nothing of a wait.
std::optional<Recording::Stretch> plainer(Recording::Stretch stretch) {
    const Input extras{Button::shoot, Button::bounce, Button::up, Button::down};
    if (stretch.held == Input{}) return Recording::Stretch{0, {}};
    if (stretch.held.without(extras) == stretch.held) return std::nullopt;
    return Recording::Stretch{stretch.ticks, stretch.held.without(extras)};
}

struct Result {
    Recording recording;
    State end;
    int hits;
};

std::optional<Result> outcome_of(const Recording& recording, const Level& level, const Tuning& tuning) {
    UnbrokenRun run(level, tuning);
    if (!run.play_while_alive(recording.stretches) || !run.is_won()) return std::nullopt;
    return Result{run.recording(), run.state(), run.hits()};
}

}  // namespace

Proof trimmed(Proof proof, const Level& level, const Tuning& tuning, Effort& effort) {
    const int hits = outcome_of(proof.recording, level, tuning).value().hits;
    // From the end, so that a change moves none of the stretches that are still to be tried.
    for (size_t index = proof.recording.stretches.size(); index-- > 0 && !effort.must_stop();) {
        if (index >= proof.recording.stretches.size()) continue;
        const auto replacement = plainer(proof.recording.stretches[index]);
        if (!replacement) continue;
        Recording edited = proof.recording;
        edited.stretches[index] = *replacement;
        const auto result = outcome_of(edited, level, tuning);
        if (!result || result->hits > hits) continue;
        const IdSet& collected = result->end.progress.collected;
        if (std::includes(collected.begin(), collected.end(), proof.collected.begin(), proof.collected.end()))
            proof = {result->recording, collected};
    }
    return proof;
}

}  // namespace fox
