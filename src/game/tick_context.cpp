#include "game/tick_context.hpp"

#include "game/things.hpp"
#include "physics/barriers.hpp"

namespace fox {

bool TickContext::is_worked() const {
    return std::any_of(placement.sources.begin(), placement.sources.end(),
                       [&](ThingId source) { return state.is_on(source); });
}

bool TickContext::can_reach(Vec2 point) const {
    // A tall thing such as a goal belongs to the room in which he could stand at its foot. One that lies on its side
    // has its centre on the very surface of the ground.
    const double above_feet_m = std::min(placement.blueprint.size.y / 2, 2 * tuning.hero.radius_m);
    const Vec2 root = feet() + up * (above_feet_m + 0.01);
    if (!is_barrier_between(world, root, point)) return true;
    // Its upper part can be reached over a low wall.
    const Vec2 above{root.x, std::clamp(point.y, root.y, std::max(root.y, feet().y + placement.blueprint.size.y))};
    return !is_barrier_between(world, root, above) && !is_barrier_between(world, above, point);
}

void TickContext::announce(Event::Type type) const {
    report({.type = type, .at = self.motion.centre, .direction = {1.0 * self.facing, 0}, .thing = self.id});
}

void TickContext::remove() const {
    self.removed = true;
    state.gone.insert(self.id);
    set_bodiless(true);
}

void TickContext::set_bodiless(bool bodiless) const {
    self.bodiless = bodiless;
    if (!bodiless) return add_bodies(*this, self);
    if (placement.blueprint.body) world.wake(placement.bounds_at(self.motion.centre, self.motion.angle_rad).grown(0.1));
    world.remove(self.id);
}

void TickContext::return_home() const {
    const bool was_bodiless = self.bodiless;
    set_bodiless(true);
    self.motion = {placement.centre()};
    self.footing = {};
    set_bodiless(was_bodiless);
}

void TickContext::shatter(Event::Type how) const {
    announce(how);
    remove();
}

void TickContext::collect(Event::Type how) const {
    announce(how);
    state.progress.collected.insert(self.id);
    remove();
}

void TickContext::drive_to(Vec2 centre) const {
    self.motion.centre = centre;
    world.drive(main_body(self.id), centre);
}

std::optional<BodyId> TickContext::move_stepped(Vec2 wanted, const Obstacles& obstacles) const {
    const Bounds box = Bounds::around(self.motion.centre, placement.blueprint.size / 2);
    const SteppedMove move = fox::move_stepped(world, box, wanted, self.carry, obstacles);
    drive_to(self.motion.centre + move.moved);
    return move.blocker;
}

void strike(const Scene& scene, ThingId id, const Blow& blow) {
    if (Thing* thing = scene.state.find_live(id)) {
        TickContext context(scene, *thing);
        context.placement.kind->hit(context, blow);
    }
}

}  // namespace fox
