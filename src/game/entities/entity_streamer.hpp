#pragma once

#include "game/sim/game_context.hpp"

namespace fox {

// Keeps the entities near the heroes in GameState::loaded and in the physics world, and all others out of both. It
// follows the heroes, never the camera, so that the window's size cannot change a replay.
class EntityStreamer {
public:
    // Fills an empty world from the state, in id order.
    void restore(const GameContext& context);
    // Calls refresh() when the hero has moved a little or an entity has arrived, and four times a second.
    void update(const GameContext& context);
    void refresh(const GameContext& context);

    // Returns the entities in an area as they are now, loaded or not.
    std::vector<Entity> entities_in(const Level& level, const GameState& state, const Bounds& area) const;

private:
    std::vector<EntityId> inactive_in(const Level& level, const GameState& state, const Bounds& area) const;
    std::vector<EntityId> wanted_ids(const GameContext& context) const;
    void unload(const GameContext& context, Entity& entity);
    Entity load_entity(const GameContext& context, EntityId id);
    void set_active(const GameContext& context, const std::vector<EntityId>& ids);
    std::vector<EntityId> riders_on(const GameContext& context, EntityId carrier) const;

    // Inactive entities that are far from their initial position, where the level's index would not find them.
    IdSet displaced_;
};

// Entities become loaded inside the first of these areas, and unloaded outside the second.
Bounds load_region(const GameState& state, const Tuning& tuning);
Bounds unload_region(const GameState& state, const Tuning& tuning);

// Returns the entity as it is now, loaded or not, or nothing if it is gone.
std::optional<Entity> current_entity(const Level& level, const GameState& state, EntityId id);

}  // namespace fox
