#pragma once

#include "game/level/level.hpp"
#include "game/sim/game_state.hpp"

namespace fox {

// Summarises a game state as a few hashed features. The search keeps a state only if one of its features is new.
// Keeping every different state would swamp it with combinations of the hero's and each crate's positions.
struct NoveltyFeatures {
    // The first hash covers where the hero is and what he stands on. The others each cover one nearby entity, such as a
    // crate or a lift.
    std::vector<uint64_t> individual;
    // One hash of the hero's position together with the rough state of everything that he has changed.
    uint64_t combined;
    // Each of these covers a moved crate together with the hero or another crate. A puzzle may need them exactly
    // placed.
    std::vector<uint64_t> pairs;
};

NoveltyFeatures novelty_features(const Level& level, const GameState& state);

}  // namespace fox
