#include "game/kinds/machines/portal.hpp"

#include "game/entities/area_effects.hpp"
#include "game/entities/entity_streamer.hpp"
#include "game/hero/hero.hpp"

namespace fox {
namespace {

// A thing is taken when its centre is this near to the portal, so that one that lies on the ground takes what rolls
// over it.
constexpr double taking_reach_m = 0.1;
// It counts as having left only a little farther out, so that a wobble on the edge does not send it back.
constexpr double leaving_reach_m = 0.3;

bool is_within(const EntityContext& portal, Vec2 point, double reach_m) {
    return closest_point(portal.touch_area(), point).distance < reach_m;
}

// Returns the motion with which a thing of this shape comes out, or nothing if there is no room for it there.
std::optional<Motion> motion_out_of(const EntityContext& portal, const Motion& motion, const Shape& shape) {
    const auto exit = current_entity(portal.level, portal.game, portal.object.partner);
    if (!exit) return std::nullopt;
    const double turn_rad = exit->motion.angle_rad - portal.self.motion.angle_rad;
    const Vec2 entry_axis = turned_left(direction(portal.self.motion.angle_rad));
    const Vec2 exit_axis = turned_left(direction(exit->motion.angle_rad));
    const double along_m =
        std::clamp(dot(motion.centre - portal.self.motion.centre, entry_axis), -Portal::size.y / 2, Portal::size.y / 2);
    const Vec2 velocity = turn_rad == 0 ? motion.velocity : rotated(motion.velocity, direction(turn_rad));
    // It keeps its place along the portal if it can, and is otherwise lifted clear of the ground.
    for (const Vec2 offset : {exit_axis * along_m, Vec2{}, up * 0.3, up * 0.6}) {
        const Vec2 centre = exit->motion.centre + offset;
        if (has_room_for(portal, shape.transformed(centre, motion.angle_rad), LooseBodies::ignored))
            return Motion{centre, velocity, motion.angle_rad, motion.spin_radps};
    }
    return std::nullopt;
}

void report_passage(const EntityContext& portal, Vec2 exit) {
    portal.report_event(Portal::passed_event);
    portal.report({.type = Portal::passed_event, .at = exit, .entity = portal.object.partner});
}

void send_entities(const EntityContext& portal) {
    for (Entity& entity : portal.game.loaded) {
        if (entity.portal == portal.self.id && !is_within(portal, entity.motion.centre, leaving_reach_m))
            entity.portal = no_entity;
    }
    if (portal.object.partner == no_entity) return;
    for (const MovableBody& movable : movables_in(portal, portal.touch_area())) {
        Entity& entity = movable.entity;
        const EntitySpec& spec = portal.level.objects[entity.id].spec;
        // A load goes through when the hero does.
        const bool stays =
            !spec.is_free() || spec.is_boss || entity.portal == portal.self.id || portal.any_hero_holds(entity.id);
        if (stays || !is_within(portal, entity.motion.centre, taking_reach_m) ||
            !portal.can_reach(entity.motion.centre))
            continue;
        const Shape shape = spec.walks ? Shape::circle(spec.size.y / 2) : movable.spec.shape.shrunk(0.01);
        const auto out = motion_out_of(portal, entity.motion, shape);
        if (!out) continue;
        report_passage(portal, out->centre);
        entity.portal = portal.object.partner;
        EntityContext(portal, entity).teleport(*out);
    }
}

// A shot can cross the whole portal in a tick, so its last step is tested and not only its position.
void send_shots(const EntityContext& portal) {
    const Shape area = portal.touch_area();
    const Bounds bounds = area.bounds();
    for (Shot& shot : portal.game.shots) {
        if (shot.portal == portal.self.id) {
            if (!is_within(portal, shot.at, leaving_reach_m)) shot.portal = no_entity;
            continue;
        }
        const Vec2 from = shot.at - shot.moved;
        if (portal.object.partner == no_entity || !Bounds::between(from, shot.at).overlaps(bounds)) continue;
        const Shape step = Shape::line(from, shot.at);
        const Vec2 nearest = closest_point(step, area.centre).point;
        if (shape_distance(area, step) > 0 || !portal.can_reach(nearest)) continue;
        const auto out = motion_out_of(portal, {nearest, shot.velocity}, Shape::circle(0.02));
        if (!out) continue;
        report_passage(portal, out->centre);
        shot.at = out->centre;
        shot.velocity = out->velocity;
        shot.moved = {};
        shot.portal = portal.object.partner;
    }
}

// Whatever went through before the hero may still lie in the exit, and must not crush him.
void let_hero_out(const EntityContext& portal) {
    Hero& hero = portal.hero;
    if (hero.portal != portal.self.id) return;
    if (!is_within(portal, hero.motion.centre, leaving_reach_m)) hero.portal = no_entity;
    for (const MovableBody& movable : movables_in(portal, portal.hero_shape().shrunk(0.1))) {
        if (!movable.walks && !hero.is_holding() && portal.level.objects[movable.entity.id].spec.is_free())
            hero.grab.released = movable.entity.id;
    }
}

}  // namespace

void Portal::tick(const Config&, State&, EntityContext& context) {
    context.for_each_hero([&](const GameContext& each) { let_hero_out({each, context.self}); });
    send_entities(context);
    send_shots(context);
}

void Portal::on_touch(const Config&, State&, EntityContext& context) {
    Hero& hero = context.hero;
    const bool is_held = hero.mode == HeroMode::in_barrel || hero.mode == HeroMode::carried;
    if (context.object.partner == no_entity || hero.portal == context.self.id || is_held || context.game.is_won() ||
        !is_within(context, hero.motion.centre, taking_reach_m))
        return;
    const auto out = motion_out_of(context, hero.motion, Shape::circle(context.tuning.hero.radius_m));
    if (!out) return;
    report_passage(context, out->centre);
    hero.portal = context.object.partner;
    if (Entity* load = context.game.find_loaded(hero.grab.entity); load != nullptr && hero.is_carrying())
        load->portal = hero.portal;
    teleport_hero(context, out->centre, out->velocity);
}

}  // namespace fox
