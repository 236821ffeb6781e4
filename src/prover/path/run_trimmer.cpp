#include "prover/path/run_trimmer.hpp"

#include "prover/search/trial_state.hpp"

namespace fox {
namespace {

constexpr int press_cost_ticks = 20;  // A run may take this much longer for each press that it saves.
constexpr int extra_end_ticks = 60;   // The last input is held for longer, in case an edit makes the hero late.
// A trial is given up if the hero is far from where he was in the unedited run, once he has had time to get back.
constexpr double astray_m = 3;
constexpr int recovery_ticks = 120;
constexpr double min_straight_m = 0.3;  // A shorter way is not worth a press.
constexpr int max_sweeps = 6;           // They are coarse and fine in turn.

// Returns the cost of the first `ticks` ticks. A run with a lower cost is quicker or has fewer presses.
int cost_of(const InputSequence& inputs, int ticks) {
    int cost = ticks;
    Input before;
    for (const auto& [span_ticks, held] : inputs) {
        if (span_ticks == 0 || ticks <= 0) continue;
        const Input pressed = held.without(std::exchange(before, held));
        for (size_t button = 0; button < button_names.size(); ++button)
            cost += pressed.has(static_cast<Button>(button)) ? press_cost_ticks : 0;
        ticks -= span_ticks;
    }
    return cost;
}

// A change to some neighbouring spans. A removed span stays in the list with no ticks, so that indices stay valid.
struct SpanEdit {
    // The last three run straight to where the spans led. Two of them wait for the rest of the spans' time, so that the
    // hero still meets lifts and enemies as before.
    enum class Type { remove, halve, release, run, run_then_wait, wait_then_run };

    size_t first;
    size_t count;
    Type type;
    Input buttons;  // The buttons to release.
    Input added;    // The buttons to hold instead.

    bool straightens() const { return type == Type::run || type == Type::run_then_wait || type == Type::wait_then_run; }
    // Straightened spans are left empty, because only a trial can tell how long the hero must run.
    InputSequence applied_to(InputSequence inputs) const {
        for (InputRecording::InputSpan& span : std::span(inputs).subspan(first, count)) {
            if (type == Type::remove || straightens()) span = {0, {}};
            if (type == Type::halve && span.ticks >= 3 * min_hold_ticks) span.ticks /= 2;
            if (span.ticks > 0) span.held = span.held.without(buttons).with(added);
        }
        return inputs;
    }
};

// Returns the edits to try, from the end of the run to its start. An edit then never affects the states before the
// spans that are still to be tried. Coarse edits change many spans at once.
std::vector<SpanEdit> edits_for(const InputSequence& inputs, size_t first_span, bool is_coarse) {
    using enum SpanEdit::Type;
    const Input aims{Button::shoot, Button::bounce, Button::up, Button::down};
    const std::array<size_t, 3> counts = is_coarse ? std::array<size_t, 3>{15, 9, 5} : std::array<size_t, 3>{3, 2, 1};
    std::vector<SpanEdit> edits;
    for (size_t first = inputs.size(); first-- > first_span;) {
        for (const size_t count : counts) {
            if (first + count >= inputs.size() || (first - first_span) % (1 + count / 6) != 0) continue;
            edits.push_back({first, count, remove});
            if (count < 3) continue;
            for (const auto type : {run, run_then_wait, wait_then_run}) edits.push_back({first, count, type});
        }
        if (is_coarse) continue;
        const Input held = inputs[first].held;
        for (const Input buttons : {aims, Input{Button::jump}, Input{Button::grab}}) {
            if (held.without(buttons) != held) edits.push_back({first, 1, release, buttons});
        }
        // Keep running, instead of letting go for a jump or a shot.
        const Input heading = first > 0 ? towards(inputs[first - 1].held.horizontal()) : Input{};
        for (size_t count = 1; count <= 2 && first + count < inputs.size(); ++count) {
            if (heading != Input{} && held.horizontal() == 0 && inputs[first + count - 1].held.horizontal() == 0)
                edits.push_back({first, count, release, aims, heading});
        }
        if (held == Input{}) edits.push_back({first, 1, halve});
    }
    return edits;
}

// Tries edits on restored states, which is quick, and then confirms the ones that it kept in a continuous run.
class RunTrimmer {
public:
    RunTrimmer(ContinuousRun run, const Level& level, const Tuning& tuning, const TrimOptions& options,
               SearchBudget& budget)
        : run_(std::move(run)), level_(level), tuning_(tuning), options_(options), budget_(budget) {}

    ContinuousRun run() {
        for (int unchanged = 0; sweep_ < max_sweeps && unchanged < 2 && may_go_on(); ++sweep_) {
            const InputSequence before = run_.recording().spans;
            sweep();
            unchanged = run_.recording().spans == before ? unchanged + 1 : 0;
        }
        return std::move(run_);
    }

private:
    // The moment before a span of the unedited run.
    struct SpanStart {
        std::optional<GameState> state;  // The spans that are left as they are have none.
        int hits;
    };
    // The inputs after an edit.
    struct Version {
        InputSequence inputs;
        int cost;
        size_t next_edit;
    };
    struct Trial {
        int ticks = 0;
        std::optional<int> cost;  // This is set if the edit is an improvement.
        InputSequence inputs;
    };

    bool may_go_on() const { return spent_ticks_ < options_.max_ticks && !budget_.must_stop(); }
    void spend(int ticks) {
        spent_ticks_ += ticks;
        budget_.ticks += ticks;
    }
    bool keeps_items(const GameState& end) const {
        return !options_.keeps_collected || end.progress.collected.includes(run_.state().progress.collected);
    }

    void save_starts(const InputSequence& inputs) {
        starts_inputs_ = inputs;
        starts_.clear();
        ContinuousRun replay(level_, tuning_, run_.recording().spawn);
        for (const InputRecording::InputSpan& span : inputs) {
            const bool is_kept = replay.state().tick < options_.kept_ticks;
            starts_.push_back({is_kept ? std::nullopt : std::optional(replay.state()), replay.hits()});
            replay.play_while_alive({span});
        }
        spend(replay.state().tick);
    }

    void sweep() {
        InputSequence inputs = run_.recording().spans;
        if (inputs.empty()) return;
        if (inputs != starts_inputs_) save_starts(inputs);
        const auto kept = std::ranges::count_if(starts_, [](const SpanStart& start) { return !start.state; });
        edits_ = edits_for(inputs, kept, sweep_ % 2 == 0);
        const int cost = cost_of(inputs, ticks_of(inputs));
        inputs.back().ticks += extra_end_ticks;
        Version confirmed{inputs, cost, 0};
        while (confirmed.next_edit < edits_.size() && may_go_on()) {
            std::vector<Version> versions{confirmed};
            while (auto better = next_improvement(versions.back())) versions.push_back(std::move(*better));
            const size_t good = adopt_last_that_works(versions);
            if (good + 1 == versions.size()) return;
            confirmed = versions[good];
            confirmed.next_edit = versions[good + 1].next_edit;
        }
    }

    // The threads try the edits in order, and only the trials up to the first success count. The result is thus the
    // same with any number of threads.
    std::optional<Version> next_improvement(const Version& version) {
        std::vector<Trial> trials(edits_.size());
        std::atomic<size_t> taken = version.next_edit;
        std::atomic<int64_t> ticks_left = options_.max_ticks - spent_ticks_;
        std::atomic<bool> found = false;
        on_every_thread(budget_, [&](int) {
            Simulation simulation(level_, tuning_);
            while (!found && ticks_left > 0 && !budget_.must_stop()) {
                const size_t edit = taken++;
                if (edit >= edits_.size()) return;
                trials[edit] = try_edit(simulation, version, edits_[edit]);
                ticks_left -= trials[edit].ticks;
                if (trials[edit].cost) found = true;
                report_progress(edit);
            }
        });
        for (size_t edit = version.next_edit; edit < edits_.size() && spent_ticks_ < options_.max_ticks; ++edit) {
            spend(trials[edit].ticks);
            if (const auto cost = trials[edit].cost) return Version{std::move(trials[edit].inputs), *cost, edit + 1};
        }
        return std::nullopt;
    }

    void report_progress(size_t edit) const {
        if (!options_.on_progress) return;
        const double by_edits = (sweep_ + static_cast<double>(edit) / static_cast<double>(edits_.size())) / max_sweeps;
        options_.on_progress(
            std::max(by_edits, static_cast<double>(spent_ticks_) / static_cast<double>(options_.max_ticks)));
    }

    const Hero& hero_before(size_t span) const { return starts_[span].state.value().hero; }

    // Plays the run to where the edit's spans ended, and writes it and its wait into them. Returns whether the hero
    // gets there unhurt within the `old_ticks` that they took.
    bool straighten(Simulation& simulation, const SpanEdit& edit, int old_ticks, InputSequence& inputs) const {
        const Hero& hero = simulation.state().hero;
        const double end_x = hero_before(edit.first + edit.count).motion.centre.x;
        const double way_m = std::abs(end_x - hero.motion.centre.x);
        const int heading = way_m < min_straight_m ? 0 : sign(end_x - hero.motion.centre.x);
        const int health = hero.health;
        const bool waits_first = edit.type == SpanEdit::Type::wait_then_run;
        int& wait_ticks = inputs[edit.first + (waits_first ? 0 : 1)].ticks;
        InputRecording::InputSpan& running = inputs[edit.first + (waits_first ? 1 : 0)];
        if (waits_first) {
            wait_ticks = old_ticks - ticks_in(way_m / tuning_.hero.run_speed_mps) - min_hold_ticks / 2;
            if (wait_ticks < min_hold_ticks || heading == 0) return false;
            for (int tick = 0; tick < wait_ticks && hero.health >= health; ++tick) simulation.tick({});
        }
        running.held = towards(heading);
        while ((end_x - hero.motion.centre.x) * heading > 0 || (heading != 0 && running.ticks < min_hold_ticks)) {
            if (++running.ticks > old_ticks - min_hold_ticks || hero.health < health) return false;
            simulation.tick(running.held);
        }
        if (edit.type == SpanEdit::Type::run_then_wait) {
            wait_ticks = old_ticks - running.ticks;
            for (int tick = 0; tick < wait_ticks && hero.health >= health; ++tick) simulation.tick({});
        }
        return hero.health >= health;
    }

    Trial try_edit(Simulation& simulation, const Version& version, const SpanEdit& edit) const {
        InputSequence inputs = edit.applied_to(version.inputs);
        const size_t after = edit.first + edit.count;
        if (inputs == version.inputs || (edit.straightens() && !hero_before(after).is_supported())) return {};
        const auto& [start, hits_before] = starts_[edit.first];
        restore_for_trial(simulation, start.value());
        const GameState& state = simulation.state();
        const auto ticks = [&] { return state.tick - start->tick; };
        if (edit.straightens() && !straighten(simulation, edit, ticks_of(version.inputs) - ticks_of(inputs), inputs))
            return {ticks()};
        if (!finishes(simulation, inputs, edit.straightens() ? after : edit.first, start->tick, hits_before))
            return {ticks()};
        const int cost = cost_of(inputs, state.tick);
        return cost < version.cost ? Trial{ticks(), cost, std::move(inputs)} : Trial{ticks()};
    }

    // Plays the inputs from this span on, and returns whether they still do what the run must do.
    bool finishes(Simulation& simulation, const InputSequence& inputs, size_t span, int edit_tick, int hits) const {
        const GameState& state = simulation.state();
        for (; span < inputs.size(); ++span) {
            const auto [ticks, held] = inputs[span];
            // A wait and the span after it may come from an edit, and then have no place of their own to compare with.
            const bool has_place = ticks > 0 && held != Input{} && span > 0 && inputs[span - 1].held != Input{};
            if (state.tick > edit_tick + recovery_ticks && has_place &&
                distance(state.hero.motion.centre, hero_before(span).motion.centre) > astray_m)
                return false;
            for (int tick = 0; tick < ticks; ++tick) {
                const int health = state.hero.health;
                simulation.tick(held);
                hits += static_cast<int>(state.hero.health < health);
                if (hits > run_.hits() || !state.hero.alive()) return false;
                if (options_.is_done(state)) return keeps_items(state);
            }
        }
        return false;
    }

    // Makes these inputs the run, if they work in one piece.
    bool adopt(const InputSequence& inputs) {
        ContinuousRun replay(level_, tuning_, run_.recording().spawn);
        const bool is_done = replay.play_until(inputs, options_.is_done);
        spend(replay.state().tick);
        if (!is_done || replay.hits() > run_.hits() || !keeps_items(replay.state())) return false;
        run_ = std::move(replay);
        return true;
    }

    // The first version is known to work, and the last usually does. Otherwise, this bisects.
    size_t adopt_last_that_works(const std::vector<Version>& versions) {
        size_t good = 0;
        size_t bad = versions.size();
        for (size_t tried = bad - 1; tried > good; tried = (good + bad) / 2) {
            (adopt(versions[tried].inputs) ? good : bad) = tried;
            if (budget_.must_stop()) break;
        }
        return good;
    }

    ContinuousRun run_;
    const Level& level_;
    const Tuning& tuning_;
    const TrimOptions& options_;
    SearchBudget& budget_;
    InputSequence starts_inputs_;  // The inputs that `starts_` belongs to.
    std::vector<SpanStart> starts_;
    std::vector<SpanEdit> edits_;
    int sweep_ = 0;
    int64_t spent_ticks_ = 0;
};

}  // namespace

ContinuousRun trim_run(ContinuousRun run, const Level& level, const Tuning& tuning, const TrimOptions& options,
                       SearchBudget& budget) {
    return RunTrimmer(std::move(run), level, tuning, options, budget).run();
}

WinningRun trim_run(WinningRun proof, const Level& level, const Tuning& tuning, SearchBudget& budget) {
    ContinuousRun run(level, tuning, proof.recording.spawn);
    run.play_while_alive(proof.recording.spans);
    return run.is_won() ? trim_run(std::move(run), level, tuning, {}, budget).winning_run() : std::move(proof);
}

}  // namespace fox
