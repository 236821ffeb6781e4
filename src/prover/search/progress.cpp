#include "prover/search/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fox {

std::string progress_text(const ProofProgress& progress) {
    const int percent = std::clamp(static_cast<int>(100 * progress.share), 0, 99);
    switch (progress.stage.load()) {
        case ProofStage::searching:
            return fmt::format("Searching: {}% of the way to the goal", percent);
        case ProofStage::shortening:
            return fmt::format("Won. Looking for short cuts: {}% of the run", percent);
        case ProofStage::trimming:
            return fmt::format("Won. Removing needless presses: {}% done", percent);
        case ProofStage::polishing:
            return "Won. Leaving slack round each press";
        case ProofStage::checkpoints:
            return fmt::format("Won. Trying the checkpoints: {}% proved", percent);
        case ProofStage::collectibles:
            return fmt::format("Won. Fetching the collectibles: {}% taken", percent);
    }
    return {};
}

}  // namespace fox
