#include "prover/prove.hpp"

#include "prover/gleaner.hpp"
#include "prover/trim.hpp"

namespace fox {
namespace {

constexpr double hint_reach_m = 1.5;
constexpr double side_way_m = 20;
constexpr int most_shortening_passes = 2;
constexpr int64_t first_patience_ticks = 50'000;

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
        while (verdict_.proofs.empty() && !effort_.must_stop()) {
            if (const std::optional<Route> route = find_route()) make_real(*route);
        }
        if (verdict_.proofs.empty()) {
            cross_off(tried_);
        } else {
            go_further();
        }
        return std::move(verdict_);
    }

private:
    void make_real(const Route& route) {
        const Errand errand{.collectibles = challenge_.all ? verdict_.missed : std::vector<ThingId>{}};
        if (const auto run = follow(case_, {level_, tuning_}, route, errand))
            return accept(trimmed(shortened(run->proof(), route), level_, tuning_, effort_));
        // Out of time to tidy it, or lost on the way: the search's own inputs may still do.
        if (const auto untidy = as_it_stands(inputs_of(route))) accept(*untidy);
    }

    // Each round is twice as patient with what the last one missed, so that nothing hopeless holds up the rest.
    void go_further() {
        const Proof first = verdict_.proofs.front();
        Relay relay(case_, trail_of(first));
        std::vector<ThingId>& stranding = verdict_.stranding;
        for (ThingId id = 0; id < std::ssize(level_.objects) && challenge_.checkpoints; ++id) {
            if (level_.objects[id].blueprint.is_arrival) stranding.push_back(id);
        }
        const auto lacks_collectibles = [&] { return challenge_.all && !verdict_.missed.empty(); };
        for (int round = 0; (!stranding.empty() || lacks_collectibles()) && !effort_.must_stop(); ++round) {
            const int64_t patience_ticks = first_patience_ticks << std::min(round, 20);
            std::erase_if(stranding, [&](ThingId id) {
                return relay.finish({level_, tuning_, {relay.progress_at(id)}}, patience_ticks).has_value();
            });
            const auto glean_along = [&](const Proof& proof) {
                const auto gleaned = glean(case_, proof, verdict_.missed, relay, patience_ticks);
                // It was put together from copies, so it is played once more in one piece.
                if (const auto whole = gleaned ? as_it_stands(gleaned->recording.stretches) : std::nullopt)
                    accept(*whole);
            };
            if (lacks_collectibles()) glean_along(first);
            if (const auto further = lacks_collectibles() ? nearest_further_proof() : std::nullopt)
                glean_along(*further);
        }
    }

    // The run that turned off nearest to something still missed: the way there may go on from the same side way.
    std::optional<Proof> nearest_further_proof() const {
        std::optional<Proof> nearest;
        double least_m = side_way_m;
        for (const Proof& proof : verdict_.proofs) {
            for (const ThingId taken : proof.collected) {
                if (verdict_.proofs.front().collected.contains(taken)) continue;
                for (const ThingId missed : verdict_.missed) {
                    const double apart_m = distance(level_.objects[taken].at, level_.objects[missed].at);
                    if (apart_m < least_m) std::tie(nearest, least_m) = std::pair(proof, apart_m);
                }
            }
        }
        return nearest;
    }

    std::optional<Proof> as_it_stands(const Move& inputs) const {
        UnbrokenRun run(level_, tuning_);
        if (!run.play_while_alive(inputs) || !run.is_won()) return std::nullopt;
        return run.proof();
    }

    // The run as a route with close marks, which offer more short cuts than the search's did.
    Route retraced(const Proof& proof, int given_ticks) const {
        Route route;
        UnbrokenRun run(level_, tuning_);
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
            const auto again = follow(case_, {level_, tuning_}, retraced(proof, given_ticks), {});
            if (again && again->state().tick < ticks_of(proof.recording.stretches)) proof = again->proof();
        }
        return proof;
    }

    size_t cross_off(const IdSet& collected) {
        return std::erase_if(verdict_.missed, [&](ThingId id) { return collected.contains(id); });
    }

    void accept(const Proof& proof) {
        if (cross_off(proof.collected) > 0 || verdict_.proofs.empty()) verdict_.proofs.push_back(proof);
    }

    std::optional<Route> find_route() {
        Route route;
        State state = Simulation(level_, tuning_).state();
        for (size_t leg = 0; !state.is_won(); ++leg) {
            const bool is_hint = leg < challenge_.via.size();
            const Guide guide(grid_, is_hint ? std::vector{challenge_.via[leg] + up * 0.5} : goals_);
            const auto is_at_hint = [&](const State& now) {
                const Vec2 feet = now.hero.motion.centre - up * tuning_.hero.radius_m;
                return distance(feet, challenge_.via[leg]) < hint_reach_m && now.hero.is_steady();
            };
            Quest quest{state, guide, [&](const State& now) { return is_hint ? is_at_hint(now) : now.is_won(); }};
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
    Case case_{level_, tuning_, grid_, effort_};
    std::vector<Vec2> goals_;
    IdSet tried_;
    Verdict verdict_;
};

}  // namespace

Verdict prove(const Level& level, const Tuning& tuning, const Challenge& challenge, Effort& effort) {
    return Prover(level, tuning, challenge, effort).run();
}

}  // namespace fox
