#pragma once

#include "game/sim/game_context.hpp"
#include "game/sim/logic.hpp"
#include "physics/movement/stepped_mover.hpp"

namespace fox {

// Returns where the entity's touch area is now. It must have one.
Shape touch_area_of(const LevelObject& object, const Entity& entity);

// The GameContext together with one entity. A kind's hooks use it to query the game and to act.
class EntityContext : public GameContext {
public:
    EntityContext(const GameContext& context, Entity& entity)
        : GameContext(context), self(entity), object(level.objects[entity.id]) {}

    Entity& self;
    const LevelObject& object;

    Vec2 feet() const { return self.motion.centre - up * (object.spec.size.y / 2); }
    GroundMovementSettings walker_settings() const { return tuning.walker_settings(object.spec.size.y / 2); }
    // In `on_touch`, this returns whether the touch began in this tick.
    bool just_touched() const { return !self.touching[hero.player]; }
    Shape touch_area() const { return touch_area_of(object, self); }
    // Returns whether no wall, floor or door separates the point from the entity. A touch area may stick through those.
    bool can_reach(Vec2 point) const;
    int ticks_since_rebuild() const { return game.tick - game.rebuilt_tick; }
    // Returns whether enough of the sources that target this entity, such as switches and plates, are on.
    bool is_activated() const { return sources_lacking(object, game) == 0; }
    // Returns whether a machine should run. One that has no source always runs.
    bool is_running(bool inverted) const { return object.sources.empty() || is_activated() != inverted; }

    // Reports an event at the entity's centre.
    void report_event(EventType type) const;
    // These remove the entity until the hero's next death. destroy() also reports an event.
    void remove() const;
    void destroy(EventType how) const;
    // Reports the event and removes the entity for good.
    void collect(EventType how) const;
    // Sets where a kinematic body will be after this tick's physics step.
    void move_kinematic_to(Vec2 centre) const;
    // Moves a kinematic box until it is blocked, and returns the body that blocked it.
    std::optional<BodyId> move_stepped(Vec2 wanted, const ObstacleFilter& obstacles) const;
    void set_bodiless(bool bodiless) const;
    // Moves the entity at once, however far. It must be one that can go anywhere.
    void teleport(const Motion& motion) const;
    // Puts the entity back at its initial position at once. This is for entities that a level cannot do without.
    void reset_position() const;
};

// Calls the entity's `on_hit` hook. It does nothing unless the entity is loaded.
void hit_entity(const GameContext& context, EntityId id, const HitInfo& hit);

}  // namespace fox
