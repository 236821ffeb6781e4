#include "game/entities/entity_context.hpp"
#include "game/hero/moves.hpp"

namespace fox {

void teleport_hero(const GameContext& context, Vec2 centre, Vec2 velocity) {
    Hero& hero = context.hero;
    context.report({events::teleported, centre, unit_or(velocity, up)});
    if (hero.mode == HeroMode::pulling || hero.mode == HeroMode::hanging) {
        let_go(hero);
        hero.set_mode(HeroMode::on_foot);
    }
    // A dive pays for the height that he has dropped, which the jump between portals must not add to.
    hero.dive.y += centre.y - hero.motion.centre.y;
    if (hero.mode == HeroMode::diving && velocity.y > -context.tuning.dive.speed_mps / 2)
        hero.set_mode(HeroMode::rolling);
    // Letting go of Jump must not cut short a rise that the portal has made.
    if (velocity != hero.motion.velocity) hero.air = AirKind::fall;
    hero.motion.centre = centre;
    launch(hero.motion, hero.ground, velocity);
    hero.kept = {};
    hero.push = {};
    hero.loop = {};
    // There may be no room above him, so the load starts at his centre and is lifted again.
    if (Entity* load = context.game.find_loaded(hero.grab.entity)) {
        const double below_m = context.level.objects[load->id].spec.size.y / 2 - context.tuning.hero.radius_m;
        EntityContext(context, *load).teleport({centre + up * std::max(0.0, below_m), velocity});
        hero.grab.ticks = 0;
    }
    if (Hero* partner = context.partner(); partner != nullptr && partner->mode == HeroMode::carried) {
        partner->portal = hero.portal;
        partner->mode_ticks = 0;
        teleport_hero(context.about(*partner), centre, velocity);
    }
}

void put_hero_in_barrel(const GameContext& context, EntityId barrel) {
    Hero& hero = context.hero;
    let_go(hero);
    launch(hero.motion, hero.ground, {});
    hero.set_mode(HeroMode::in_barrel);
    hero.barrel = barrel;
    hero.air = AirKind::fall;
    hero.kept = {};
    hero.push = {};
    hero.coyote_ticks = hero.jump_buffer_ticks = 0;
}

void fire_hero(const GameContext& context, Vec2 velocity) {
    Hero& hero = context.hero;
    hero.motion.velocity = velocity;
    hero.set_mode(HeroMode::rolling);
    hero.air = AirKind::fired;
    hero.jump_buffer_ticks = hero.coyote_ticks = 0;
    hero.extra_jump_spent = false;
    if (std::abs(velocity.x) > 1) hero.facing = sign(velocity.x);
}

}  // namespace fox
