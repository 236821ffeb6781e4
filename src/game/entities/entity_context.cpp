#include "game/entities/entity_context.hpp"

#include "game/entities/entity_update.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {

Shape touch_area_of(const LevelObject& object, const Entity& entity) {
    Shape area = object.spec.touch_area.value();
    area.centre.y += entity.surface_rise_m / 2;
    area.half.y += entity.surface_rise_m / 2;
    return area.transformed(entity.motion.centre, entity.motion.angle_rad);
}

bool EntityContext::can_reach(Vec2 point) const {
    // A tall entity such as a goal belongs to the room in which the hero could stand at its foot. One that lies on its
    // side has its centre exactly on the ground, so the point is raised a little.
    const double above_feet_m = std::min(object.spec.size.y / 2, 2 * tuning.hero.radius_m);
    const Vec2 root = feet() + up * (above_feet_m + 0.01);
    if (!is_barrier_between(world, root, point)) return true;
    // Its upper part can be reached over a low wall.
    const Vec2 above{root.x, std::clamp(point.y, root.y, std::max(root.y, feet().y + object.spec.size.y))};
    return !is_barrier_between(world, root, above) && !is_barrier_between(world, above, point);
}

void EntityContext::report_event(EventType type) const {
    report({.type = type, .at = self.motion.centre, .direction = {1.0 * self.facing, 0}, .entity = self.id});
}

void EntityContext::remove() const {
    self.removed = true;
    game.removed.insert(self.id);
    set_bodiless(true);
}

void EntityContext::set_bodiless(bool bodiless) const {
    self.bodiless = bodiless;
    if (!bodiless) return add_bodies(*this, self);
    if (object.spec.body) world.wake(object.bounds_at(self.motion.centre, self.motion.angle_rad).grown(0.1));
    world.remove(self.id);
}

void EntityContext::teleport(const Motion& motion) const {
    const bool was_bodiless = self.bodiless;
    set_bodiless(true);
    self.motion = motion;
    self.ground = {};
    set_bodiless(was_bodiless);
    game.arrivals.insert(self.id);
}

void EntityContext::reset_position() const {
    teleport({object.centre()});
}

void EntityContext::destroy(EventType how) const {
    report_event(how);
    remove();
}

void EntityContext::collect(EventType how) const {
    report_event(how);
    game.progress.collected.insert(self.id);
    if (!object.targets.empty()) turn_on_for_good(*this, self.id);
    remove();
}

void EntityContext::move_kinematic_to(Vec2 centre) const {
    self.motion.centre = centre;
    world.move_kinematic(main_body(self.id), centre);
}

std::optional<BodyId> EntityContext::move_stepped(Vec2 wanted, const ObstacleFilter& obstacles) const {
    const Bounds box = Bounds::around(self.motion.centre, object.spec.size / 2);
    const SteppedMoveResult move = fox::move_stepped(world, box, wanted, self.move_remainder, obstacles);
    move_kinematic_to(self.motion.centre + move.moved);
    return move.blocker;
}

void hit_entity(const GameContext& game_context, EntityId id, const HitInfo& hit) {
    if (Entity* entity = game_context.game.find_loaded(id)) {
        EntityContext context(game_context, *entity);
        context.object.kind->on_hit(context, hit);
    }
}

}  // namespace fox
