#pragma once

#include <optional>
#include <vector>

#include "game/level/level.hpp"
#include "game/sim/game_state.hpp"

// What the rest of the game may ask about a boss fight.
namespace fox {

// Returns the phase that takes over from this one, or `no_entity` if it is the last.
EntityId next_phase(const Level& level, EntityId phase);

// Returns the object of the boss phase that is fighting, or null if there is none.
const LevelObject* fighting_boss(const Level& level, const GameState& state);
// Does the same, but also finds a boss whose defeat or escape is still going on.
const LevelObject* boss_to_watch(const Level& level, const GameState& state);

// A boss's health over its whole fight, in blows.
struct BossHealth {
    int left = 0;
    std::vector<int> phases;  // The blows that each phase takes, in order.

    int full() const;
};

// Returns the health of the boss that is fighting, if there is one.
std::optional<BossHealth> boss_health(const Level& level, const GameState& state);

}  // namespace fox
