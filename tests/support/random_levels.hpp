#pragma once

#include "support/test_levels.hpp"

namespace fox::test {

// Returns a level that passes `check` with no warning. It has every sort of terrain and every kind, crowded so that
// they meet. Field values come from the kinds' own descriptions, so a new kind is covered at once.
TestLevel random_level(uint64_t seed);

}  // namespace fox::test
