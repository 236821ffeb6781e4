#include "game/boss.hpp"

#include "game/boss_attacks.hpp"

#include "game/hero_movement.hpp"
#include "game/movables.hpp"

namespace fox {
namespace {

using Act = Boss::Act;
using Weakness = Boss::Weakness;

constexpr Vec2 waking_reach_m{13, 8};
constexpr Vec2 rematch_reach_m{22, 10};  // After a death, it is roused before he is back.
constexpr double dozing_off_m = 30;
constexpr double unmoved_m = 0.3;
constexpr double stepping_down_mps = 4;
constexpr double boss_warning_s = 0.9;
constexpr double breather_s = 1.3;
constexpr double dazed_s = 2.8;
constexpr double roar_s = 1.2;
constexpr double telling_blow_mps = 7;
constexpr double telling_roll_mps = 10;
constexpr double telling_dive_mps = 18;

bool is_fighting(const Boss::Memory& memory) {
    return memory.act != Act::absent && memory.act != Act::asleep;
}

// Not while it makes its entrance, so that one blow cannot end two phases.
bool can_be_hurt(const Boss::Memory& memory) {
    return is_fighting(memory) && memory.act != Act::roar && memory.act != Act::hurt;
}

void appear_if_due(Boss::Memory& memory, const TickContext& context) {
    if (!context.state.is_on(context.self.id) && context.is_running(false)) memory.act = Act::asleep;
}

// The next phase takes over where this one stands.
void end_phase(const TickContext& context) {
    context.state.progress.latched.insert(context.self.id);
    for (const ThingId id : context.placement.targets) {
        Thing* next = context.state.find_live(id);
        if (next == nullptr || context.level.objects[id].kind != context.placement.kind || context.state.is_on(id))
            continue;
        next->motion = context.self.motion;
        next->footing = context.self.footing;
        next->facing = context.self.facing;
        next->memory.as<Boss::Memory>().begin(Act::hurt, roar_s);
        return context.shatter(Event::Type::boss_hurt);
    }
    context.announce(Event::Type::boss_beaten);
    context.shatter(Event::Type::defeated);
}

bool is_struck_by(Mobility mobility, const TickContext& context) {
    const Vec2 centre = context.self.motion.centre;
    const Shape reach = Shape::circle(context.placement.blueprint.size.y / 2 + 0.3, centre);
    std::vector<const Collider*> near;
    context.world.colliders_in(reach.bounds(), near);
    return std::any_of(near.begin(), near.end(), [&](const Collider* body) {
        const bool comes_at_it = dot(body->moved, unit_or(centre - body->shape.centre, up)) > 0;
        return body->mobility == mobility && body->solidity == Solidity::solid && comes_at_it &&
               length(body->moved) >= telling_blow_mps * tick_s && gap(reach, body->shape) == 0 &&
               !is_sheltered(context, body->shape, centre);
    });
}

// Such as the weight that ended the last phase, which would be winched up with it.
bool stands_on_a_loose_thing(const TickContext& context) {
    const BodyId ground = context.self.footing.body;
    return ground.is_thing() && context.level.objects[ground.thing].blueprint.is_free();
}

void begin_next_act(const Boss::Attacks& attacks, const Boss::Props& props, Boss::Memory& memory,
                    const TickContext& context) {
    if (memory.act == Act::hurt || memory.act == Act::asleep) {
        memory.attack = 0;
        memory.begin(Act::roar, roar_s);
        context.announce(Event::Type::roared);
    } else if (memory.act == Act::idle) {
        // The phase's own attack comes first, and then the earlier ones.
        const auto known = static_cast<int>(props.phase);
        memory.attack = (memory.attack + known - 1) % known;
        memory.begin(Act::warn, boss_warning_s);
        context.announce(Event::Type::warned);
    } else if (memory.act == Act::warn) {
        const Vec2 hero = context.state.hero.motion.centre;
        const bool has_moved = distance(std::exchange(memory.prey, hero), hero) > unmoved_m;
        memory.attacks_sat_out = has_moved ? 0 : memory.attacks_sat_out + 1;
        if (memory.attacks_sat_out >= 2) attacks::flush_out(context);
        memory.attack_ticks = 0;
        memory.begin(Act::attack, attacks[memory.attack].seconds);
        context.announce(Event::Type::attacked);
    } else {
        memory.begin(Act::idle, breather_s);
    }
}

}  // namespace

void Boss::describe(Fields& fields, Props& props) {
    fields.number("phase", props.phase, {1, phases}, "Each adds an attack. Place one of each, near each other");
    fields.choice("weakness", props.weakness, weakness_names,
                  "What ends the phase: a loose body at 7 m/s; a roll at 10 m/s, between attacks; a landing at 18 m/s; "
                  "a shot banked into its back; or a crusher");
    fields.links("targets", "The id of the next phase, and of whatever else the end of this one turns on");
}

Blueprint Boss::blueprint_of(double radius_m, bool flies) {
    Blueprint boss = enemy_blueprint(radius_m);
    boss.flies = flies;
    boss.is_boss = true;
    return boss;
}

std::string_view Boss::activity(const Memory& memory) {
    static constexpr std::array<std::string_view, phases> warnings{"warn_1", "warn_2", "warn_3"};
    static constexpr std::array<std::string_view, phases> attacks{"attack_1", "attack_2", "attack_3"};
    return memory.clip(
        {"absent", "asleep", "roar", "idle", warnings[memory.attack], attacks[memory.attack], "dazed", "hurt"});
}

void Boss::wake(const Props&, Memory& memory, TickContext& context) {
    if (memory.act == Act::absent) appear_if_due(memory, context);
    context.self.bodiless = memory.act == Act::absent;
}

void Boss::fight(const Attacks& attacks, const Props& props, Memory& memory, TickContext& context) {
    if (memory.act == Act::absent) appear_if_due(memory, context);
    if (memory.act == Act::absent) return;
    if (context.self.bodiless) context.set_bodiless(false);
    if (can_be_hurt(memory) && ((props.weakness == Weakness::weight && is_struck_by(Mobility::loose, context)) ||
                                (props.weakness == Weakness::crusher && is_struck_by(Mobility::driven, context))))
        return end_phase(context);

    walk_at(context, stands_on_a_loose_thing(context) ? stepping_down_mps : 0);
    if (memory.act == Act::attack) {
        attacks[memory.attack].tick(memory, context);
        ++memory.attack_ticks;
    } else if (context.placement.blueprint.flies) {
        hover(context);
    }
    if (memory.act == Act::idle || memory.act == Act::roar) face_hero(context);
    if (length(to_hero(context)) > dozing_off_m) memory.begin(Act::asleep);
    if (memory.is_time_up() &&
        (memory.act != Act::asleep || sees_hero(context, props.phase < 2 ? waking_reach_m : rematch_reach_m)))
        begin_next_act(attacks, props, memory, context);
}

void Boss::meet_wall(const Attacks& attacks, Memory& memory, TickContext& context, const Stride::Bump& wall) {
    if (memory.act != Act::attack || !attacks[memory.attack].dazes_at_a_wall) return;
    ram(context, wall);
    memory.begin(Act::dazed, dazed_s);
}

void Boss::touch(const Props& props, Memory& memory, TickContext& context) {
    if (memory.act == Act::absent) return;
    const Vec2 velocity = context.state.hero.motion.velocity;
    const Meeting meeting = meeting_with_hero(context);
    const bool rolls = props.weakness == Weakness::roll && context.state.hero.rolling &&
                       length(velocity) >= telling_roll_mps && memory.act != Act::attack;
    const bool dives = props.weakness == Weakness::dive && meeting == Meeting::stomp && -velocity.y >= telling_dive_mps;
    if (can_be_hurt(memory) && (rolls || dives)) {
        throw_hero(context, Vec2{5.0 * sign(to_hero(context).x), 14});
        end_phase(context);
    } else if (meeting == Meeting::stomp || (can_be_hurt(memory) && memory.act != Act::dazed)) {
        meet_hero_in_armour(context);
    }
}

void Boss::hit(const Props& props, Memory& memory, TickContext& context, const Blow& blow) {
    if (blow.cause == Blow::Cause::pit) return context.return_home();
    const bool is_in_the_back = blow.is_banked && blow.direction.x * context.self.facing > 0;
    if (props.weakness == Weakness::bank && is_in_the_back && can_be_hurt(memory)) return end_phase(context);
    deflect(context, blow);
}

const Placement* boss_in_action(const Level& level, const State& state) {
    for (const Thing& thing : state.live) {
        const Placement& placement = level.objects[thing.id];
        if (placement.blueprint.is_boss && is_fighting(thing.memory.as<Boss::Memory>())) return &placement;
    }
    return nullptr;
}

}  // namespace fox
