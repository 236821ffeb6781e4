#pragma once

#include "support/test_levels.hpp"

namespace fox::test {

constexpr double fast_shot_mps = 300;

// Returns where a crate stands. Crates are in piles of four from x = 20 on, on decks that are far apart, so the hero's
// surroundings are the same for any number of crates.
inline Vec2 crate_foot(int number) {
    constexpr int piles_per_deck = 1250;
    const int pile = number / 4;
    const int deck = pile / piles_per_deck;
    return {20 + pile % piles_per_deck * 1.5, deck * 100 + number % 4 * 1.02};
}

inline TestLevel crate_yard(int crates) {
    TestLevel level{{ground({{0, 0}, {2000, 0}})}};
    for (double y = 100; y <= crate_foot(crates - 1).y; y += 100) level.terrain.push_back(block(0, y - 1, 2000, y));
    for (int i = 0; i < crates; ++i) level.objects.push_back(object("crate", crate_foot(i)));
    return level;
}

}  // namespace fox::test
