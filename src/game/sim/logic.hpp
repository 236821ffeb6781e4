#pragma once

#include "game/sim/game_context.hpp"

// The links between objects. A source that is on activates its targets. Timers and toggles are both targets and
// sources, and are not simulated as entities, so they run at any distance from the hero.
namespace fox {

// Returns how many more of the object's sources must come on to activate it. An object with no source lacks one.
int sources_lacking(const LevelObject& object, const GameState& state);

void set_source(const GameContext& context, EntityId source, bool is_on);
// The source stays on even after a death.
void turn_on_for_good(const GameContext& context, EntityId source);
// Undoes turn_on_for_good().
void turn_off_again(const GameContext& context, EntityId source);

// Returns the logic of a level that has just been built or rebuilt.
LogicState initial_logic(const Level& level);
// Moves the timers and toggles on by one tick. They all read their sources first and then all change, so their order
// does not matter. A signal therefore passes one of them in each tick, and a ring of links cannot hang the game.
void step_logic(const GameContext& context);

// Returns the share of its time for which a timer will still be on, or 0 if it is off.
double timer_share_left(const LevelObject& timer, EntityId id, const GameState& state);

}  // namespace fox
