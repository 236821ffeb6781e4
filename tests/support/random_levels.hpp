#pragma once

#include "support/test_levels.hpp"

namespace fox::test {

// Returns a level that passes `check` with no warning. It has every sort of terrain and every kind, crowded so that
// they meet. Field values come from the kinds' own descriptions, so a new kind is covered at once.
TestLevel random_level(uint64_t seed);

// Returns a level of steep smooth hills, pipes, loops and round islands, some of them coarse. It starts on a high hill,
// which gives speed. With objects, it also has things to grab, water, lifts and springs.
TestLevel random_curved_level(uint64_t seed, bool with_objects);

// Returns squares and half squares on a grid of metres, so that many of their corners and edges coincide.
std::vector<Polyline> random_grid_polygons(uint64_t seed);

}  // namespace fox::test
