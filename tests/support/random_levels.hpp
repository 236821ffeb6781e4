#pragma once

#include "support/levels.hpp"

namespace fox::test {

// A level with every sort of terrain and every kind, crowded so that they meet, that `check` has nothing to say about.
// The kinds' fields are drawn from their own descriptions, so a new kind is covered at once.
Sketch random_sketch(uint64_t seed);

}  // namespace fox::test
