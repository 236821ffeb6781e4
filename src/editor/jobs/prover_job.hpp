#pragma once

#include <future>
#include <mutex>
#include <set>

#include "editor/jobs/background_budget.hpp"
#include "formats/level/level_bundle.hpp"
#include "prover/prove.hpp"

namespace fox {

// Searches for a winning run on background threads.
class ProverJob {
public:
    ProverJob(std::shared_ptr<const LevelBundle> bundle, ProofRequest request);
    ProverJob(const ProverJob&) = delete;
    ProverJob& operator=(const ProverJob&) = delete;
    ~ProverJob();

    const std::shared_ptr<const LevelBundle>& bundle() const { return bundle_; }
    const ProofRequest& request() const { return request_; }
    // Returns the places reached so far, one for each half-metre cell.
    Polyline reached() const;
    const ProofProgress& progress() const { return budget_.progress; }
    // Asks the search to end. A run that it has already found is not lost.
    void stop() { must_stop_ = true; }
    // Returns the result once, after the search has finished.
    std::optional<ProofResult> take_result();

private:
    std::shared_ptr<const LevelBundle> bundle_;
    ProofRequest request_;
    std::atomic<bool> must_stop_ = false;
    SearchBudget budget_ = background_budget(must_stop_);
    mutable std::mutex mutex_;  // Guards reached_ and cells_.
    Polyline reached_;
    std::set<std::pair<long, long>> cells_;
    std::future<ProofResult> result_;
};

}  // namespace fox
