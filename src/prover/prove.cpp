#include "prover/prove.hpp"

#include "prover/trim.hpp"
#include "prover/unbroken_run.hpp"

namespace fox {
namespace {

constexpr double hint_reach_m = 1.5;
constexpr int most_shortening_passes = 2;
constexpr int64_t first_errand_ticks = 40'000;

bool is_won(const State& state) {
    return state.outcome == Outcome::won;
}

class Prover {
public:
    Prover(const Level& level, const Tuning& tuning, const Challenge& challenge, Effort& effort)
        : level_(level), tuning_(tuning), challenge_(challenge), effort_(effort), grid_(level) {
        verdict_.nearest = level.start;
        for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
            if (level.objects[id].blueprint.is_collectible) verdict_.missed.push_back(id);
            if (level.objects[id].blueprint.is_goal) goals_.push_back(level.objects[id].at + up);
        }
    }

    Verdict run() {
        if (goals_.empty()) return verdict_;
        if (const auto given = as_it_stands(challenge_.from)) accept(*given);
        for (int round = 0; !is_satisfied() && !effort_.must_stop(); ++round) {
            const std::optional<Route> route =
                verdict_.proofs.empty() ? find_route() : trail_of(verdict_.proofs.front());
            if (!route) break;
            // Each round tries twice as hard, and from further back, for what the last one missed.
            const Errands errands{challenge_.all ? verdict_.missed : std::vector<ThingId>{},
                                  first_errand_ticks << std::min(round, 20), 12 * round, !verdict_.proofs.empty()};
            if (const auto proof = follow(level_, tuning_, grid_, challenge_.beginning, *route, errands, effort_)) {
                // A further run is only there for what it fetches, and following has tidied it enough.
                accept(verdict_.proofs.empty() ? trimmed(shortened(*proof, *route), level_, tuning_, effort_) : *proof);
                continue;
            }
            // Out of time to tidy it, or lost on the way: the search's own inputs may still do.
            if (const auto untidy = verdict_.proofs.empty() ? as_it_stands(inputs_of(*route)) : std::nullopt)
                accept(*untidy);
        }
        if (verdict_.proofs.empty()) cross_off(tried_);
        if (!verdict_.proofs.empty() && challenge_.checkpoints) try_checkpoints();
        return std::move(verdict_);
    }

private:
    bool is_satisfied() const { return !verdict_.proofs.empty() && (!challenge_.all || verdict_.missed.empty()); }

    static Move inputs_of(const Route& route) {
        Move all;
        for (const Step& step : route) all.insert(all.end(), step.move.begin(), step.move.end());
        return all;
    }

    std::optional<Proof> as_it_stands(const Move& inputs) const {
        UnbrokenRun run(level_, tuning_, challenge_.beginning);
        if (!run.play_while_alive(inputs) || !run.is_won()) return std::nullopt;
        return Proof{run.recording(), run.state().progress.collected};
    }

    // The run as a route with close marks, which offer more short cuts than the search's did.
    Route retraced(const Proof& proof, int given_ticks) const {
        Route route;
        UnbrokenRun run(level_, tuning_, challenge_.beginning);
        Recording step;
        for (Playback playback(proof.recording.stretches); !playback.finished();) {
            const Input held = playback.next();
            run.play_while_alive({{1, held}});
            step.add(held);
            const State& state = run.state();
            const bool is_due =
                step.stretches.back().ticks >= quickest_ticks && state.hero.is_steady() && state.tick > given_ticks;
            if (!is_due && !playback.finished() && state.tick != given_ticks) continue;
            route.push_back({std::exchange(step, {}).stretches, Mark::of(level_, state), state.tick == given_ticks});
            if (challenge_.all) route.back().mark.fetched = state.progress.collected;
        }
        return route;
    }

    // For another run to follow, which need not fetch what this one did.
    Route trail_of(const Proof& proof) const {
        Route trail = retraced(proof, 0);
        for (Step& step : trail) step.mark.fetched = {};
        return trail;
    }

    // Follows the run's own trail again, and keeps the result whenever it is shorter.
    Proof shortened(Proof proof, const Route& found) {
        int given_ticks = 0;
        for (const Step& step : found) given_ticks += step.is_given ? ticks_of(step.move) : 0;
        for (int pass = 0; pass < most_shortening_passes; ++pass) {
            const auto again =
                follow(level_, tuning_, grid_, challenge_.beginning, retraced(proof, given_ticks), {}, effort_);
            if (again && ticks_of(again->recording.stretches) < ticks_of(proof.recording.stretches)) proof = *again;
        }
        return proof;
    }

    size_t cross_off(const IdSet& collected) {
        return std::erase_if(verdict_.missed, [&](ThingId id) { return collected.contains(id); });
    }

    void accept(const Proof& proof) {
        if (cross_off(proof.collected) > 0 || verdict_.proofs.empty()) verdict_.proofs.push_back(proof);
    }

    // He comes back with no more turned on than the proof had when it passed by.
    bool wins_from(ThingId checkpoint, const Route& trail) {
        const Guide guide(grid_, {level_.objects[checkpoint].at + up});
        const auto passing = std::min_element(trail.begin(), trail.end() - 1, [&](const Step& a, const Step& b) {
            return guide.distance_from(a.mark.hero) < guide.distance_from(b.mark.hero);
        });
        const Challenge respawn{.beginning = {{.checkpoint = checkpoint, .latched = passing->mark.latched}}};
        std::optional<Route> route = Route(passing, trail.end());
        while (route && !follow(level_, tuning_, grid_, respawn.beginning, *route, {}, effort_))
            route = Prover(level_, tuning_, respawn, effort_).find_route();
        return route.has_value();
    }

    void try_checkpoints() {
        const Route trail = trail_of(verdict_.proofs.front());
        for (auto id = static_cast<ThingId>(level_.objects.size()); id-- > 0;) {
            if (level_.objects[id].blueprint.is_arrival && !wins_from(id, trail))
                verdict_.stranding.insert(verdict_.stranding.begin(), id);
        }
    }

    std::optional<Route> find_route() {
        Route route;
        State state = Simulation(level_, tuning_, challenge_.beginning).state();
        for (size_t leg = 0; !is_won(state); ++leg) {
            const bool is_hint = leg < challenge_.via.size();
            const Guide guide(grid_, is_hint ? std::vector{challenge_.via[leg] + up * 0.5} : goals_);
            const auto is_at_hint = [&](const State& now) {
                const Vec2 feet = now.hero.motion.centre - up * tuning_.hero.radius_m;
                return distance(feet, challenge_.via[leg]) < hint_reach_m && now.hero.is_steady();
            };
            Quest quest{state, guide, [&](const State& now) { return is_hint ? is_at_hint(now) : is_won(now); }};
            quest.given = leg == 0 ? challenge_.from : Move{};
            quest.seed = effort_.nodes;
            Findings found = search(level_, tuning_, quest, effort_);
            verdict_.reached.insert(verdict_.reached.end(), found.reached.begin(), found.reached.end());
            verdict_.nearest = found.nearest - up * tuning_.hero.radius_m;
            verdict_.hints_reached = leg;
            for (const ThingId id : found.collected) tried_.insert(id);
            if (!found.route) return std::nullopt;
            route.insert(route.end(), found.route->begin(), found.route->end());
            state = std::move(found.end);
        }
        return route;
    }

    const Level& level_;
    const Tuning& tuning_;
    const Challenge& challenge_;
    Effort& effort_;
    AirGrid grid_;
    std::vector<Vec2> goals_;
    IdSet tried_;
    Verdict verdict_;
};

}  // namespace

Verdict prove(const Level& level, const Tuning& tuning, const Challenge& challenge, Effort& effort) {
    return Prover(level, tuning, challenge, effort).run();
}

}  // namespace fox
