#include "game/kinds/bosses/boss.hpp"

#include "game/entities/area_effects.hpp"
#include "game/hero/hero.hpp"

namespace fox {
namespace {

using Activity = BossBase::Activity;
using Weakness = BossBase::Weakness;

constexpr Vec2 waking_reach_m{13, 8};
constexpr Vec2 rematch_reach_m{22, 10};  // After a death, the boss wakes before the hero is back.
constexpr double sleep_distance_m = 30;
constexpr double unmoved_m = 0.3;
constexpr double stepping_down_mps = 4;
constexpr double boss_warning_s = 0.9;
constexpr double attack_pause_s = 1.3;
constexpr double dazed_s = 2.8;
constexpr double roar_s = 1.2;
// These are the lowest speeds at which a body, a roll and a dive end a phase.
constexpr double min_body_hit_mps = 7;
constexpr double min_roll_mps = 10;
constexpr double min_dive_mps = 18;

bool is_fighting(const BossBase::State& state) {
    return state.activity != Activity::absent && state.activity != Activity::asleep;
}

// A boss cannot be hurt during its entrance, so that one hit cannot end two phases.
bool can_be_hurt(const BossBase::State& state) {
    return is_fighting(state) && state.activity != Activity::roar && state.activity != Activity::hurt;
}

void appear_if_due(BossBase::State& state, const EntityContext& context) {
    if (!context.game.is_on(context.self.id) && context.is_running(false)) state.activity = Activity::asleep;
}

// The next phase takes over where this one stands.
void end_phase(const EntityContext& context) {
    turn_on_for_good(context, context.self.id);
    for (const EntityId id : context.object.targets) {
        Entity* next = context.game.find_loaded(id);
        if (next == nullptr || context.level.objects[id].kind != context.object.kind || context.game.is_on(id))
            continue;
        next->motion = context.self.motion;
        next->ground = context.self.ground;
        next->facing = context.self.facing;
        next->state.as<BossBase::State>().begin(Activity::hurt, roar_s);
        return context.destroy(events::boss_hurt);
    }
    context.report_event(events::boss_beaten);
    context.destroy(events::defeated);
}

bool is_hit_by(BodyType body_type, const EntityContext& context) {
    const Vec2 centre = context.self.motion.centre;
    const Shape reach = Shape::circle(context.object.spec.size.y / 2 + 0.3, centre);
    std::vector<const Collider*> near;
    context.world.colliders_in(reach.bounds(), near);
    return std::any_of(near.begin(), near.end(), [&](const Collider* body) {
        const bool comes_at_it = dot(body->moved, unit_or(centre - body->shape.centre, up)) > 0;
        return body->body_type == body_type && body->collision_mode == CollisionMode::solid && comes_at_it &&
               length(body->moved) >= min_body_hit_mps * tick_s && shape_distance(reach, body->shape) == 0 &&
               !is_sheltered(context, body->shape, centre);
    });
}

// A boss steps off a dynamic body, such as the weight that ended the last phase, or it would be winched up with it.
bool stands_on_a_free_entity(const EntityContext& context) {
    const BodyId ground = context.self.ground.body;
    return ground.is_entity() && context.level.objects[ground.entity].spec.is_free();
}

void begin_next_activity(const BossBase::Attacks& attacks, const BossBase::Config& config, BossBase::State& state,
                         const EntityContext& context) {
    if (state.activity == Activity::hurt || state.activity == Activity::asleep) {
        state.attack = 0;
        state.begin(Activity::roar, roar_s);
        context.report_event(events::roared);
    } else if (state.activity == Activity::idle) {
        // The phase's own attack comes first, and then the earlier ones.
        const auto known = static_cast<int>(config.phase);
        state.attack = (state.attack + known - 1) % known;
        state.begin(Activity::warn, boss_warning_s);
        context.report_event(events::warned);
    } else if (state.activity == Activity::warn) {
        const Vec2 hero = context.hero.motion.centre;
        const bool has_moved = distance(std::exchange(state.aim_point, hero), hero) > unmoved_m;
        state.unmoved_attacks = has_moved ? 0 : state.unmoved_attacks + 1;
        if (state.unmoved_attacks >= 2) attacks::drop_dart_on_hero(context);
        state.attack_ticks = 0;
        state.begin(Activity::attack, attacks[state.attack].seconds);
        context.report_event(events::attacked);
    } else {
        state.begin(Activity::idle, attack_pause_s);
    }
}

}  // namespace

void BossBase::describe(FieldVisitor& fields, Config& config) {
    fields.number("phase", config.phase, {1, phases},
                  "The phase of the fight that this object plays. Each phase adds an attack. Place one object for each "
                  "phase, near each other");
    fields.choice("weakness", config.weakness, weakness_names,
                  "The hit that ends this phase: \"weight\" is a loose thing that hits it at 7 m/s or more; \"roll\" "
                  "is a roll at 10 m/s or more, between its attacks; \"dive\" is a landing on it at 18 m/s or more; "
                  "\"bank\" is a shot that rebounds into its back; and \"crusher\" is a blow from a crusher");
    fields.links("targets",
                 "The ids of the next phase and of any other objects that are activated when this phase ends");
}

EntitySpec BossBase::boss_spec(double radius_m, bool flies) {
    EntitySpec boss = enemy_spec(radius_m);
    boss.flies = flies;
    boss.is_boss = true;
    return boss;
}

std::string_view BossBase::activity(const State& state) {
    static constexpr std::array<std::string_view, phases> warnings{"warn_1", "warn_2", "warn_3"};
    static constexpr std::array<std::string_view, phases> attacks{"attack_1", "attack_2", "attack_3"};
    return state.clip_name(
        {"absent", "asleep", "roar", "idle", warnings[state.attack], attacks[state.attack], "dazed", "hurt"});
}

void BossBase::on_load(const Config&, State& state, EntityContext& context) {
    if (state.activity == Activity::absent) appear_if_due(state, context);
    context.self.bodiless = state.activity == Activity::absent;
}

void BossBase::fight(const Attacks& attacks, const Config& config, State& state, EntityContext& context) {
    if (state.activity == Activity::absent) appear_if_due(state, context);
    if (state.activity == Activity::absent) return;
    if (context.self.bodiless) context.set_bodiless(false);
    if (can_be_hurt(state) && ((config.weakness == Weakness::weight && is_hit_by(BodyType::dynamic, context)) ||
                               (config.weakness == Weakness::crusher && is_hit_by(BodyType::kinematic, context))))
        return end_phase(context);

    walk_at(context, stands_on_a_free_entity(context) ? stepping_down_mps : 0);
    if (state.activity == Activity::attack) {
        attacks[state.attack].tick(state, context);
        ++state.attack_ticks;
    } else if (context.object.spec.flies) {
        hover(context);
    }
    if (state.activity == Activity::idle || state.activity == Activity::roar) face_hero(context);
    if (length(to_hero(context)) > sleep_distance_m) state.begin(Activity::asleep);
    if (state.is_time_up() &&
        (state.activity != Activity::asleep || sees_hero(context, config.phase < 2 ? waking_reach_m : rematch_reach_m)))
        begin_next_activity(attacks, config, state, context);
}

void BossBase::handle_wall(const Attacks& attacks, State& state, EntityContext& context,
                           const WalkResult::Collision& wall) {
    if (state.activity != Activity::attack || !attacks[state.attack].dazes_at_a_wall) return;
    ram(context, wall);
    state.begin(Activity::dazed, dazed_s);
}

void BossBase::on_touch(const Config& config, State& state, EntityContext& context) {
    if (state.activity == Activity::absent) return;
    const Vec2 velocity = context.hero.motion.velocity;
    const HeroContact contact = classify_hero_contact(context);
    const bool rolls = config.weakness == Weakness::roll && context.hero.is_curled() &&
                       length(velocity) >= min_roll_mps && state.activity != Activity::attack;
    const bool dives =
        config.weakness == Weakness::dive && contact == HeroContact::stomp && -velocity.y >= min_dive_mps;
    if (can_be_hurt(state) && (rolls || dives)) {
        throw_hero(context, Vec2{5.0 * sign(to_hero(context).x), 14});
        end_phase(context);
    } else if (contact == HeroContact::stomp || (can_be_hurt(state) && state.activity != Activity::dazed)) {
        handle_armoured_contact(context);
    }
}

void BossBase::on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit) {
    if (hit.cause == HitInfo::Cause::pit || hit.cause == HitInfo::Cause::lava) return context.reset_position();
    const bool is_in_the_back = hit.is_banked && hit.direction.x * context.self.facing > 0;
    if (config.weakness == Weakness::bank && is_in_the_back && can_be_hurt(state)) return end_phase(context);
    deflect(context, hit);
}

const LevelObject* fighting_boss(const Level& level, const GameState& state) {
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        if (object.spec.is_boss && is_fighting(entity.state.as<BossBase::State>())) return &object;
    }
    return nullptr;
}

}  // namespace fox
