#pragma once

#include "support/design_claims.hpp"

namespace fox::test {

// Finds the last press before the run first does what `press` asks for, and tries it earlier and later. Returns the
// most ticks in a row on which it still succeeds without costing a heart, or 0 if the run never does it.
int window_ticks(const LevelBundle& bundle, const InputRecording& run, const HardPress& press);

}  // namespace fox::test
