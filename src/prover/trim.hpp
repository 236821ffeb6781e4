#pragma once

#include "prover/effort.hpp"
#include "prover/unbroken_run.hpp"

namespace fox {

// Takes out each shot, roll and wait that the run wins without, no more hurt and having collected as much.
Proof trimmed(Proof proof, const Level& level, const Tuning& tuning, Effort& effort);

}  // namespace fox
