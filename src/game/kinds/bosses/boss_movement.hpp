#pragma once

#include "game/kinds/bosses/boss_config.hpp"
#include "game/kinds/bosses/boss_state.hpp"

// The movements in which a boss goes where its own rules say, through whatever is in the way.
namespace fox::boss_movement {

// Puts the boss where its entrance starts, and begins the entrance.
void begin_entrance(const BossConfig& config, BossState& state, const EntityContext& context);
// Begins a leap to the place where the level puts the boss. Returns false if it is already there.
bool begin_leap_home(BossState& state, const EntityContext& context);
// Moves the boss through one tick of an entrance or a leap.
void arc_home(const BossConfig& config, const BossState& state, const EntityContext& context);
// Moves a boss that flees or chases through one tick. It leaves its path at the end.
void follow_path(const BossConfig& config, BossState& state, const EntityContext& context);
// Moves a boss through one tick of its defeat, and of the escape that follows if it flies.
void move_beaten(BossState& state, const EntityContext& context);

}  // namespace fox::boss_movement
