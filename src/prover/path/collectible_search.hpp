#pragma once

#include "prover/path/win_from_checkpoint_search.hpp"

namespace fox {

// Returns another winning run that takes collectibles which `winning` missed, or nothing if it gets none. The run makes
// a detour to each and then presses reset. A reset keeps what was collected, so no way back has to be found.
std::optional<WinningRun> collect_missed(const ProverContext& context, const WinningRun& winning,
                                         std::vector<EntityId> missed, WinFromCheckpointSearch& solver,
                                         int64_t limit_ticks);

}  // namespace fox
