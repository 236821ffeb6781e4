#pragma once

#include "game/sim/game_context.hpp"

namespace fox {

// Adds an entity's bodies to the physics world. Joints use their authored anchors, whatever the entity's pose.
void add_bodies(const GameContext& context, const Entity& entity);

// Tells the loaded entities that the hero is about to be put back after a failure.
void report_hero_failure(const GameContext& context);

// The following steps of a tick update the loaded entities. They are called in this order.

void tick_entities(const GameContext& context);
// Runs after the physics step. It copies the dynamic bodies' motion, handles their impacts, and moves the walkers.
void move_entities(const GameContext& context);
void handle_hero_touches(const GameContext& context);
void erase_removed_entities(const GameContext& context);

}  // namespace fox
