#pragma once

#include "support/levels.hpp"

namespace fox::test {

constexpr double fast_shot_mps = 300;

// Piles of four from x = 20 on, on decks that are out of each other's reach: the same surroundings at any size.
inline Vec2 crate_foot(int number) {
    constexpr int piles_a_deck = 1250;
    const int pile = number / 4;
    const int deck = pile / piles_a_deck;
    return {20 + pile % piles_a_deck * 1.5, deck * 100 + number % 4 * 1.02};
}

inline Sketch crate_yard(int crates) {
    Sketch sketch{{ground({{0, 0}, {2000, 0}})}};
    for (double y = 100; y <= crate_foot(crates - 1).y; y += 100) sketch.terrain.push_back(block(0, y - 1, 2000, y));
    for (int i = 0; i < crates; ++i) sketch.objects.push_back(object("crate", crate_foot(i)));
    return sketch;
}

}  // namespace fox::test
