#pragma once

#include "game/kinds/bosses/boss_config.hpp"
#include "game/kinds/bosses/boss_state.hpp"

namespace fox {

// Gives the boss a blow if a weight or a crusher is hitting it, and returns whether one was. Call it on every tick of
// a fight. The other blows come through the hooks `on_touch` and `on_hit`.
bool take_blows_from_bodies(const BossConfig& config, BossState& state, const EntityContext& context);

}  // namespace fox
