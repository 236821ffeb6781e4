#include "prover/path/run_trimmer.hpp"

namespace fox {
namespace {

// Returns a simpler version of a span: a wait shrinks to nothing, and any other span loses its shoot, bounce, up and
// down buttons. Returns nothing if the span cannot be simplified.
std::optional<InputRecording::InputSpan> simplified(InputRecording::InputSpan span) {
    const Input extras{Button::shoot, Button::bounce, Button::up, Button::down};
    if (span.held == Input{}) return InputRecording::InputSpan{0, {}};
    if (span.held.without(extras) == span.held) return std::nullopt;
    return InputRecording::InputSpan{span.ticks, span.held.without(extras)};
}

// Tries simplifying each span of a winning run, and keeps the changes with which it still wins.
class RunTrimmer {
public:
    RunTrimmer(WinningRun proof, const Level& level, const Tuning& tuning, SearchBudget& budget)
        : proof_(std::move(proof)), inputs_(proof_.recording.spans), level_(level), tuning_(tuning), budget_(budget) {
        ContinuousRun run(level, tuning, proof_.recording.spawn);
        for (size_t index = 0; index < inputs_.size(); ++index) {
            if (simplified(inputs_[index])) candidates_.push_back({index, run.state(), run.hits()});
            run.play_while_alive({inputs_[index]});
        }
        hits_ = run.hits();
    }

    // Works backwards, so that a change does not affect the saved states that are still to be tried.
    WinningRun run() {
        while (!candidates_.empty() && !budget_.must_stop()) {
            const size_t batch = std::min<size_t>(budget_.threads, candidates_.size());
            std::vector<std::optional<WinningRun>> tries(batch);
            on_every_thread(budget_, [&](size_t thread) {
                if (thread < batch) tries[thread] = without(candidates_[candidates_.size() - 1 - thread]);
            });
            for (std::optional<WinningRun>& tried : tries) {
                const size_t index = candidates_.back().index;
                candidates_.pop_back();
                if (!tried) continue;
                proof_ = std::move(*tried);
                inputs_[index] = simplified(inputs_[index]).value();
                break;  // The others were tried without this change.
            }
        }
        return proof_;
    }

private:
    // A span that may be needless, with the state just before it.
    struct Candidate {
        size_t index;
        GameState before;
        int hits_before;
    };

    bool wins_with_same_items(const GameState& end) const {
        return end.is_won() && end.progress.collected.includes(proof_.collected);
    }

    // This is a quick first test. Most changes lose, and a restored state shows that without replaying the whole run.
    bool may_win(const Candidate& candidate, const InputSequence& inputs) const {
        Simulation trial(level_, tuning_);
        trial.restore(candidate.before);
        const GameState& state = trial.state();
        int hits = candidate.hits_before;
        for (const auto& [ticks, held] : std::span(inputs).subspan(candidate.index)) {
            for (int tick = 0; tick < ticks && state.hero.alive() && hits <= hits_; ++tick) {
                const int health = state.hero.health;
                trial.tick(held);
                hits += static_cast<int>(state.hero.health < health);
            }
        }
        budget_.ticks += state.tick - candidate.before.tick;
        return wins_with_same_items(state);
    }

    std::optional<WinningRun> without(const Candidate& candidate) const {
        InputSequence inputs = inputs_;
        inputs[candidate.index] = simplified(inputs[candidate.index]).value();
        if (!may_win(candidate, inputs)) return std::nullopt;
        ContinuousRun run(level_, tuning_, proof_.recording.spawn);
        const bool lived = run.play_while_alive(inputs);
        budget_.ticks += run.state().tick;
        if (!lived || run.hits() > hits_ || !wins_with_same_items(run.state())) return std::nullopt;
        return run.winning_run();
    }

    WinningRun proof_;
    InputSequence inputs_;  // The proof's inputs. Spans are never merged here, so that their indices stay valid.
    const Level& level_;
    const Tuning& tuning_;
    SearchBudget& budget_;
    std::vector<Candidate> candidates_;
    int hits_ = 0;
};

}  // namespace

WinningRun trim_run(WinningRun proof, const Level& level, const Tuning& tuning, SearchBudget& budget) {
    return RunTrimmer(std::move(proof), level, tuning, budget).run();
}

}  // namespace fox
