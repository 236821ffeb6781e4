#include "prover/route/any_winning_run.hpp"

#include "game/replay/winning.hpp"
#include "prover/prove.hpp"
#include "prover/route/route_follower.hpp"

namespace fox {

std::optional<InputRecording> any_winning_run(const Level& level, const Tuning& tuning, const StoredRunAndRoute& stored,
                                              SearchBudget& budget) {
    if (stored.run && wins_cleanly(*stored.run, level, tuning)) return stored.run;
    if (stored.route) {
        RouteFollowingResult followed = follow_route(level, tuning, *stored.route, budget);
        if (!followed.failed_leg) return std::move(followed.recording);
    }
    ProofRequest request;
    if (stored.run && stored.run->spawn == RunStart{} && stored.run->assists() == Input{})
        request.from = stored.run->spans;
    ProofResult result = prove(level, tuning, request, budget);
    return result.proofs.empty() ? std::nullopt : std::optional(std::move(result.proofs.front().recording));
}

}  // namespace fox
