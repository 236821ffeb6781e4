#include "game/tick_context.hpp"

#include "game/hero_health.hpp"
#include "game/hero_movement.hpp"
#include "game/hero_roll.hpp"
#include "game/things.hpp"

namespace fox {

bool TickContext::is_worked() const {
    return std::any_of(placement.sources.begin(), placement.sources.end(),
                       [&](ThingId source) { return state.is_on(source); });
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

void TickContext::patrol(double speed_mps) const {
    if (!self.footing.grounded) return;
    const auto can_go = [&](int heading) { return ground_ahead(self.motion, self.footing, heading, gait(), world); };
    if (!can_go(self.facing)) {
        if (!can_go(-self.facing)) {
            self.footing.speed_mps = 0;
            return;
        }
        self.facing = -self.facing;
    }
    self.footing.speed_mps = self.facing * speed_mps;
}

void TickContext::meet_hero() const {
    const Hero& hero = state.hero;
    const Vec2 towards_hero = unit_or(hero.motion.centre - self.motion.centre, up);
    const bool comes_down = !hero.footing.grounded && hero.motion.velocity.y < self.motion.velocity.y;
    if (is_bowling(hero, tuning) && !(comes_down && towards_hero.y > 0.7)) {
        report({Event::Type::bowled, self.motion.centre, towards_hero, length(hero.motion.velocity)});
        strike(*this, self.id, {Blow::Cause::roll, hero.motion.centre, -towards_hero});
    } else if (comes_down && towards_hero.y > 0.3) {
        bounce_hero_off_enemy(*this);
        strike(*this, self.id, {Blow::Cause::stomp, hero_feet(), -up});
    } else if (!hero.jumping ||
               towards_hero.y < 0.7) {  // Rising off one enemy, he is not hurt by its neighbour's back.
        hurt_hero(*this, self.motion.centre);
    }
}

void strike(const Scene& scene, ThingId id, const Blow& blow) {
    if (Thing* thing = scene.state.find_live(id)) {
        TickContext context(scene, *thing);
        context.placement.kind->hit(context, blow);
    }
}

}  // namespace fox
