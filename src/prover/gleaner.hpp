#pragma once

#include "prover/relay.hpp"

namespace fox {

// A further run, for what a winning one missed. It turns off towards each in turn and then presses R, which keeps
// what he has taken, so no way back has to be found. Nothing if it got none of them.
std::optional<Proof> glean(const Case& proving, const Proof& winning, std::vector<ThingId> missed, Relay& relay,
                           int64_t patience_ticks);

}  // namespace fox
