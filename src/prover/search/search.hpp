#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

#include "core/math/vec2.hpp"
#include "prover/path/search_path.hpp"
#include "prover/search/distance_field.hpp"
#include "prover/search/progress.hpp"

namespace fox {

// Limits the prover's work and counts what it has done. The prover reads no clock: a time limit goes in `must_stop`.
struct SearchBudget {
    int threads = 1;
    std::function<bool()> must_stop = [] { return false; };  // Every thread calls this.
    std::atomic<int64_t> nodes = 0;
    std::atomic<int64_t> ticks = 0;
    std::function<void(Vec2)> on_place_reached;  // Lets the caller show the search's progress. Every thread calls it.
    ProofProgress progress;
};

// Runs `work(thread)` on each of the threads at once.
template <class Work>
void on_every_thread(const SearchBudget& budget, Work work) {
    std::vector<std::jthread> others;
    for (int thread = 1; thread < budget.threads; ++thread) others.emplace_back(work, thread);
    work(0);
}

// Says where a search starts and what it looks for.
struct SearchRequest {
    GameState start;
    const DistanceField& distance_field;
    std::function<bool(const GameState&)> is_done;  // Every thread calls this.
    int64_t max_ticks = std::numeric_limits<int64_t>::max();
    InputSequence given;  // These inputs are played first. The search may branch off at any point of them.
    uint64_t seed = 0;
    bool prefers_given_end = true;        // Favour continuing from the end of `given`.
    std::function<void(Vec2)> on_nearer;  // This is told each place where the hero stands nearer than before.
};

// What one search found.
struct SearchResult {
    std::optional<SearchPath> path;
    GameState end;  // The state at the end of the path.
    std::vector<Vec2> reached;
    Vec2 nearest;     // Where the hero stood closest to the distance field's destination.
    IdSet collected;  // Everything that was collected in any state that the search tried.
};

// Searches for a path. It keeps the states that show something new, and plays short random moves from the most
// promising of them. The result depends only on the request, and not on the number of threads, unless `must_stop` ends
// the search.
SearchResult search(const Level& level, const Tuning& tuning, const SearchRequest& search_request,
                    SearchBudget& budget);

}  // namespace fox
