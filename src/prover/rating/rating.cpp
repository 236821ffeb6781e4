#include "prover/rating/rating.hpp"

#include <map>

#include "prover/route/route_follower.hpp"
#include "prover/route/route_from_run.hpp"

namespace fox {
namespace {

constexpr double place_reach_m = 5;
constexpr size_t max_worst_places = 5;
constexpr double hurts_per_death = 3;  // This is how the two are weighed when places are ranked.

// Returns the places where the marks lie thickest, the worst first. `add` counts a mark towards a place.
template <class Place, class Mark>
std::vector<Place> worst_places(std::vector<Mark> marks, const auto& add, const auto& badness) {
    std::vector<Place> places;
    while (!marks.empty() && places.size() < max_worst_places) {
        Place worst;
        for (const Mark& centre : marks) {
            Place place{centre.at};
            for (const Mark& other : marks) {
                if (distance(centre.at, other.at) < place_reach_m) add(place, other);
            }
            if (badness(place) > badness(worst)) worst = place;
        }
        std::erase_if(marks, [&](const Mark& mark) { return distance(mark.at, worst.at) < place_reach_m; });
        places.push_back(worst);
    }
    return places;
}

Rating summarise(const std::vector<TrialResult>& trials) {
    Rating rating{.trials = static_cast<int>(trials.size())};
    const double share = 1.0 / std::max(1, rating.trials);
    std::vector<DeathOrHurt> mishaps;
    std::vector<Rating::LostPlace> lost;
    std::map<EntityId, double> late;
    for (const TrialResult& trial : trials) {
        rating.finished += trial.is_won ? share : 0;
        rating.misses += trial.misses * share;
        for (const Vec2 at : trial.places_lost) lost.push_back({at, share});
        rating.seconds += trial.ticks * tick_s * share;
        for (const DeathOrHurt& mishap : trial.mishaps) {
            (mishap.is_death ? rating.deaths : rating.hurts) += share;
            if (mishap.is_death) rating.death_places.push_back(mishap.at);
            if (mishap.late_threat != no_entity) late[mishap.late_threat] += share;
            mishaps.push_back(mishap);
        }
    }
    rating.worst = worst_places<Rating::Place>(
        std::move(mishaps),
        [&](Rating::Place& place, const DeathOrHurt& mishap) {
            (mishap.is_death ? place.deaths : place.hurts) += share;
        },
        [](const Rating::Place& place) { return place.deaths + place.hurts / hurts_per_death; });
    rating.times_lost = static_cast<double>(lost.size()) * share;
    rating.lost_places = worst_places<Rating::LostPlace>(
        std::move(lost), [](Rating::LostPlace& place, const Rating::LostPlace& once) { place.times += once.times; },
        std::mem_fn(&Rating::LostPlace::times));
    for (const auto& [object, mean] : late) rating.late_threats.push_back({object, mean});
    return rating;
}

// The run may press at the last moment, but a player aims for the middle of the times that work.
ModelPlayerSetup player_setup(const Level& level, const Tuning& tuning, const InputSequence& winning_run,
                              const RatingRequest& request) {
    SearchBudget budget{1, request.must_stop};
    ModelPlayerSetup setup{.skill = request.skill, .make_view = request.make_view};
    setup.route = route_from_run(level, tuning, polished_run(level, tuning, winning_run, Polish::slack, budget),
                                 &setup.leg_starts);
    return setup;
}

}  // namespace

Rating rate_level(const Level& level, const Tuning& tuning, const InputSequence& winning_run,
                  const RatingRequest& request) {
    const ModelPlayerSetup setup = player_setup(level, tuning, winning_run, request);
    const NavigationGrid grid(level);
    std::vector<std::optional<TrialResult>> results(request.trials);
    std::atomic<size_t> taken = 0;
    on_every_thread(SearchBudget{request.threads}, [&](int /*thread*/) {
        for (size_t trial = taken++; trial < results.size(); trial = taken++) {
            SearchBudget budget{1, request.must_stop};
            TrialResult result = play_trial({level, tuning, grid, budget}, setup, hash_of(request.seed, trial));
            if (request.must_stop()) return;
            results[trial] = std::move(result);
            if (request.trials_done != nullptr) ++*request.trials_done;
        }
    });
    std::vector<TrialResult> completed;
    for (std::optional<TrialResult>& result : results) {
        if (result) completed.push_back(std::move(*result));
    }
    return summarise(completed);
}

}  // namespace fox
