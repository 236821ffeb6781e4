#pragma once

#include <atomic>

#include "prover/rating/model_player.hpp"

namespace fox {

// Says how a level is to be rated. The result does not depend on the number of threads.
struct RatingRequest {
    Skill skill = skills[1];
    int trials = 20;
    uint64_t seed = 1;
    int threads = 1;
    std::function<ViewTracker()> make_view;
    std::function<bool()> must_stop = [] { return false; };  // Every thread calls this.
    std::atomic<int>* trials_done = nullptr;                 // For showing progress.
};

// How hard the model player found a level. Each count is the mean for one trial.
struct Rating {
    struct Place {
        Vec2 at;
        double deaths = 0;
        double hurts = 0;
    };
    struct LostPlace {
        Vec2 at;
        double times = 0;
    };
    struct LateThreat {
        EntityId object;
        double mishaps = 0;
    };

    int trials = 0;
    double finished = 0;  // The share of the trials that won.
    double deaths = 0;
    double hurts = 0;
    double misses = 0;
    double times_lost = 0;
    double seconds = 0;
    std::vector<Place> worst;  // The worst comes first, in this list and the next.
    std::vector<LostPlace> lost_places;
    std::vector<LateThreat> late_threats;
    Polyline death_places;  // One for every death of every trial.
};

// The model player takes the way that `winning_run` takes. If it is stopped, only the completed trials count.
Rating rate_level(const Level& level, const Tuning& tuning, const InputSequence& winning_run,
                  const RatingRequest& request);

}  // namespace fox
