#include "prover/path/win_search.hpp"

#include "prover/path/run_trimmer.hpp"

namespace fox {
namespace {

constexpr double hint_reach_m = 1.5;
constexpr int64_t quick_rejoin_ticks = 15'000;
constexpr int64_t patient_rejoin_ticks = 60'000;
constexpr double on_path_m = 0.25;
constexpr int64_t leg_trim_ticks = 120'000;
// A leg is worth trimming if it has this many spans, and they are this short on average.
constexpr int min_busy_spans = 14;
constexpr int busy_span_ticks = 60;

std::vector<Vec2> goals_of(const Level& level) {
    std::vector<Vec2> goals;
    for (const LevelObject& object : level.objects) {
        if (object.spec.is_goal) goals.push_back(object.at + up);
    }
    return goals;
}

int given_ticks_of(const SearchPath& path) {
    int ticks = 0;
    for (const PathStep& step : path) ticks += step.is_given ? ticks_of(step.move) : 0;
    return ticks;
}

// Builds the run in legs, each of which ends at a new checkpoint or switch. A leg is turned into real play at once, so
// the next one starts from an exact state, and a hard part such as a boss is solved only once. Each search is given
// the whole run so far, so it can still branch off earlier if a leg led into a dead end.
class WinSearch {
public:
    WinSearch(const ProverContext& context, InputSequence given, const std::vector<Vec2>& hints)
        : context_(context), hints_(hints), inputs_(std::move(given)) {
        tidy_ticks_ = result_.given_ticks = ticks_of(inputs_);
        note_progress(start_);
        ContinuousRun run(context.level, context.tuning);
        for (InputPlayback playback(inputs_); !playback.finished() && run.play_while_alive({{1, playback.next()}});)
            note_progress(run.state());
    }

    WinSearchResult run() {
        while (!result_.run && !context_.budget.must_stop()) {
            if (std::optional<SearchPath> path = find_leg()) add_leg(std::move(*path));
        }
        return std::move(result_);
    }

private:
    std::function<bool(const GameState&)> leg_end_test() const {
        return [this](const GameState& now) { return ends_leg(now); };
    }

    void note_progress(const GameState& state) {
        checkpoints_.insert(state.progress.checkpoint);
        for (const EntityId id : state.progress.latched) latched_.insert(id);
        health_ = state.hero.health;
    }

    // A hinted search has one leg, because a later leg would branch off before the hints. A leg that costs a heart goes
    // on, so that the search still looks for a better way.
    bool ends_leg(const GameState& state) const {
        if (state.is_won()) return true;
        return hints_.empty() && state.hero.is_supported() && state.hero.health >= health_ &&
               (!checkpoints_.contains(state.progress.checkpoint) || !latched_.includes(state.progress.latched));
    }

    void report_progress(Vec2 place) const {
        const double share =
            1 - to_goal_.distance_from(place) / std::max(1.0, to_goal_.distance_from(start_.hero.motion.centre));
        std::atomic<double>& shown = context_.budget.progress.share;
        shown = std::max(shown.load(), share);
    }

    // Searches for a way through the hints, if there are any, and on to the end of a leg.
    std::optional<SearchPath> find_leg() {
        SearchPath path;
        GameState state = start_;
        const Vec2 to_feet = up * -context_.tuning.hero.radius_m;
        for (size_t hint = 0; hint <= hints_.size() && !state.is_won(); ++hint) {
            const bool is_hint = hint < hints_.size();
            const DistanceField field = is_hint ? DistanceField(context_.grid, {hints_[hint] + up * 0.5}) : to_goal_;
            const auto is_done = [&](const GameState& now) {
                if (!is_hint) return ends_leg(now);
                return distance(now.hero.motion.centre + to_feet, hints_[hint]) < hint_reach_m &&
                       now.hero.is_supported();
            };
            const SearchRequest request{.start = state,
                                        .distance_field = field,
                                        .is_done = is_done,
                                        .given = hint == 0 ? inputs_ : InputSequence{},
                                        .seed = hash_of(context_.seed, ++searches_),
                                        .on_nearer = [&](Vec2 place) { report_progress(place); }};
            SearchResult found = search(context_.level, context_.tuning, request, context_.budget);
            result_.reached.insert(result_.reached.end(), found.reached.begin(), found.reached.end());
            result_.nearest = found.nearest + to_feet;
            result_.hints_reached = hint;
            for (const EntityId id : found.collected) result_.collected.insert(id);
            if (!found.path) return std::nullopt;
            path.insert(path.end(), found.path->begin(), found.path->end());
            state = std::move(found.end);
        }
        return path;
    }

    std::optional<ContinuousRun> follow(const SearchPath& path, int64_t limit_ticks) {
        ProverContext context = context_;
        context.seed = hash_of(context_.seed, ++searches_);
        return follow_path(context, {context_.level, context_.tuning}, path, {leg_end_test(), limit_ticks});
    }

    // Following the path gives the tidiest run. Where that fails quickly, as it does in a fight that depends on exact
    // timing, the search's own inputs are trimmed instead. If those go astray too, the next search starts from the part
    // of them that works.
    void add_leg(SearchPath path) {
        for (PathStep& step : path) step.is_given = step.is_given && step.waypoint.tick <= tidy_ticks_;
        tidy_ticks_ = given_ticks_of(path);
        result_.given_ticks = std::min(result_.given_ticks, tidy_ticks_);
        if (auto followed = follow(path, quick_rejoin_ticks)) return end_leg(std::move(*followed));

        ContinuousRun raw(context_.level, context_.tuning);
        int good_ticks = tidy_ticks_;
        for (const PathStep& step : path) {
            if (raw.play_until(step.move, leg_end_test())) return end_leg(std::move(raw));
            if (raw.state().hero.alive() && step.waypoint.is_matched_by(raw.state(), on_path_m, on_path_m))
                good_ticks = std::max(good_ticks, raw.state().tick);
        }
        InputRecording good = raw.recording();
        good.truncate(good_ticks);
        inputs_ = std::move(good.spans);
        if (auto followed = follow(path, patient_rejoin_ticks)) end_leg(std::move(*followed));
    }

    // A leg is trimmed before the next is found, because later on any change to its timing would spoil the next.
    void end_leg(ContinuousRun run) {
        const InputSequence leg = inputs_after(run.recording().spans, tidy_ticks_);
        const int spans = static_cast<int>(leg.size());
        if (spans >= min_busy_spans && ticks_of(leg) < spans * busy_span_ticks) {
            const TrimOptions options{leg_end_test(), tidy_ticks_, false, leg_trim_ticks};
            run = trim_run(std::move(run), context_.level, context_.tuning, options, context_.budget);
        }
        inputs_ = run.recording().spans;
        tidy_ticks_ = run.state().tick;
        note_progress(run.state());
        if (run.is_won()) result_.run = std::move(run);
    }

    const ProverContext& context_;
    const std::vector<Vec2>& hints_;
    const GameState start_ = Simulation(context_.level, context_.tuning).state();
    const DistanceField to_goal_{context_.grid, goals_of(context_.level)};
    InputSequence inputs_;  // The run so far.
    int tidy_ticks_ = 0;    // The rest of it is an unfinished leg.
    // The checkpoints and switches that any leg has reached, and the hero's health after the last leg.
    IdSet checkpoints_;
    IdSet latched_;
    int health_ = 0;
    uint64_t searches_ = 0;
    WinSearchResult result_{.nearest = context_.level.start};
};

}  // namespace

WinSearchResult search_for_win(const ProverContext& context, const InputSequence& given,
                               const std::vector<Vec2>& hints) {
    return WinSearch(context, given, hints).run();
}

}  // namespace fox
