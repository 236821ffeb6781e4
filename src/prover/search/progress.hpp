#pragma once

#include <atomic>
#include <string>

namespace fox {

enum class ProofStage { searching, shortening, trimming, polishing, checkpoints, collectibles };

// Says how far a proof has got. Any thread may read it while the prover works.
struct ProofProgress {
    std::atomic<ProofStage> stage = ProofStage::searching;
    // This goes from 0 to 1 in each stage. In the search, it is the share of the distance to the goal that is covered.
    std::atomic<double> share = 0;

    void begin(ProofStage next) {
        share = 0;
        stage = next;
    }
};

// Returns a line for the user, such as "Searching: 40% of the way to the goal".
std::string progress_text(const ProofProgress& progress);

}  // namespace fox
