#pragma once

#include "app/cli/commands.hpp"
#include "formats/level/level_bundle.hpp"
#include "prover/prove.hpp"

namespace fox {

// The search plays one hero, so a level that needs two is proved by the runs that its author has recorded. The first is
// `--from` or the stored run. Those of `--with` can add collectibles, and can begin at checkpoints.
std::optional<ProofResult> prove_by_replaying(const ProveCommandOptions& options, const LevelBundle& bundle,
                                              Diagnostics& diagnostics);

}  // namespace fox
