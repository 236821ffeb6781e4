#include "game/tick_context.hpp"

#include "game/hero_health.hpp"
#include "game/hero_movement.hpp"

namespace fox {

bool TickContext::is_worked() const {
    return std::any_of(placement.sources.begin(), placement.sources.end(),
                       [&](ThingId source) { return state.progress.latched.contains(source); });
}

void TickContext::announce(Event::Type type) const {
    report({.type = type, .at = self.motion.centre, .direction = {1.0 * self.facing, 0}, .thing = self.id});
}

void TickContext::remove() const {
    self.removed = true;
    state.gone.insert(self.id);
    world.wake(placement.bounds_at(self.motion.centre, self.motion.angle_rad).grown(0.1));
    world.remove(self.id);
}

void TickContext::collect() const {
    announce(Event::Type::collected);
    state.progress.collected.insert(self.id);
    remove();
}

void TickContext::drive_to(Vec2 centre) const {
    self.motion.centre = centre;
    world.drive(main_body(self.id), centre);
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
    if (comes_down && towards_hero.y > 0.3) {
        bounce_hero_off_enemy(*this);
        TickContext(*this, self).strike({Blow::Cause::stomp, hero_feet(), -up});
    } else if (!hero.jumping ||
               towards_hero.y < 0.7) {  // Rising off one enemy, he is not hurt by its neighbour's back.
        hurt_hero(*this, self.motion.centre);
    }
}

}  // namespace fox
