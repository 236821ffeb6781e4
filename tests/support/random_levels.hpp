#pragma once

#include "support/test_levels.hpp"

namespace fox::test {

// Returns a level that passes `check` with no warning. It has every sort of terrain and every kind, crowded so that
// they meet. Field values come from the kinds' own descriptions, so a new kind is covered at once.
TestLevel random_level(uint64_t seed);

// Returns squares and half squares on a grid of metres, so that many of their corners and edges coincide.
std::vector<Polyline> random_grid_polygons(uint64_t seed);

}  // namespace fox::test
