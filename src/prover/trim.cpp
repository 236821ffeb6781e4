#include "prover/trim.hpp"

namespace fox {
namespace {

// What stays of a stretch that may be needless: the same without its extra buttons, or nothing of a wait.
std::optional<Recording::Stretch> plainer(Recording::Stretch stretch) {
    const Input extras{Button::shoot, Button::bounce, Button::up, Button::down};
    if (stretch.held == Input{}) return Recording::Stretch{0, {}};
    if (stretch.held.without(extras) == stretch.held) return std::nullopt;
    return Recording::Stretch{stretch.ticks, stretch.held.without(extras)};
}

class Trimmer {
public:
    Trimmer(Proof proof, const Level& level, const Tuning& tuning, Effort& effort)
        : proof_(std::move(proof)),
          inputs_(proof_.recording.stretches),
          level_(level),
          tuning_(tuning),
          effort_(effort) {
        UnbrokenRun run(level, tuning, proof_.recording.beginning);
        for (size_t index = 0; index < inputs_.size(); ++index) {
            if (plainer(inputs_[index])) suspects_.push_back({index, run.state(), run.hits()});
            run.play_while_alive({inputs_[index]});
        }
        hits_ = run.hits();
    }

    // From the end, so that a change moves none of the states that are still to be tried from.
    Proof run() {
        while (!suspects_.empty() && !effort_.must_stop()) {
            const size_t batch = std::min<size_t>(effort_.threads, suspects_.size());
            std::vector<std::optional<Proof>> tries(batch);
            on_every_thread(effort_, [&](size_t thread) {
                if (thread < batch) tries[thread] = without(suspects_[suspects_.size() - 1 - thread]);
            });
            for (std::optional<Proof>& tried : tries) {
                const size_t index = suspects_.back().index;
                suspects_.pop_back();
                if (!tried) continue;
                proof_ = std::move(*tried);
                inputs_[index] = plainer(inputs_[index]).value();
                break;  // The others were tried without this change.
            }
        }
        return proof_;
    }

private:
    struct Suspect {
        size_t index;
        State before;
        int hits_before;
    };

    bool takes_as_much(const State& end) const {
        return end.is_won() && end.progress.collected.includes(proof_.collected);
    }

    // Most changes lose, and a restored state shows that without playing all that came before.
    bool may_win(const Suspect& suspect, const Move& inputs) const {
        Simulation trial(level_, tuning_);
        trial.restore(suspect.before);
        const State& state = trial.state();
        int hits = suspect.hits_before;
        for (const auto& [ticks, held] : std::span(inputs).subspan(suspect.index)) {
            for (int tick = 0; tick < ticks && state.hero.alive() && hits <= hits_; ++tick) {
                const int health = state.hero.health;
                trial.tick(held);
                hits += static_cast<int>(state.hero.health < health);
            }
        }
        effort_.ticks += state.tick - suspect.before.tick;
        return takes_as_much(state);
    }

    std::optional<Proof> without(const Suspect& suspect) const {
        Move inputs = inputs_;
        inputs[suspect.index] = plainer(inputs[suspect.index]).value();
        if (!may_win(suspect, inputs)) return std::nullopt;
        UnbrokenRun run(level_, tuning_, proof_.recording.beginning);
        const bool lived = run.play_while_alive(inputs);
        effort_.ticks += run.state().tick;
        if (!lived || run.hits() > hits_ || !takes_as_much(run.state())) return std::nullopt;
        return run.proof();
    }

    Proof proof_;
    Move inputs_;  // The proof's, with its stretches kept apart so that their numbers hold.
    const Level& level_;
    const Tuning& tuning_;
    Effort& effort_;
    std::vector<Suspect> suspects_;
    int hits_ = 0;
};

}  // namespace

Proof trimmed(Proof proof, const Level& level, const Tuning& tuning, Effort& effort) {
    return Trimmer(std::move(proof), level, tuning, effort).run();
}

}  // namespace fox
