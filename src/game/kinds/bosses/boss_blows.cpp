#include "game/kinds/bosses/boss_blows.hpp"

#include "game/entities/area_effects.hpp"
#include "game/entities/entity_streamer.hpp"
#include "game/hero/hero.hpp"
#include "game/kinds/bosses/boss.hpp"
#include "game/kinds/bosses/boss_movement.hpp"
#include "game/kinds/bosses/boss_trigger.hpp"

namespace fox {
namespace {

constexpr double reeling_s = 1.2;
constexpr double defeat_s = 2.4;
constexpr double gloating_s = 1.2;
// These are the lowest speeds at which a body and the hero's moves are blows.
constexpr double min_body_hit_mps = 7;
constexpr double min_roll_mps = 10;
constexpr double min_dive_mps = 18;
constexpr double min_swing_mps = 5;
constexpr double min_rise_mps = 6;
// The hero still counts as swinging for this long after he has let go of the rope.
constexpr double swing_flight_s = 0.8;

// The next phase takes over where this one stands, however far away the level puts it.
void hand_over(EntityId id, const EntityContext& context) {
    GameState& game = context.game;
    Entity* next = game.find_loaded(id);
    if (next == nullptr) {
        next = &game.unloaded.insert_or_assign(id, context.level.initial_entity(id)).first->second;
        game.arrivals.insert(id);
    }
    next->motion = context.self.motion;
    next->ground = context.self.ground;
    next->facing = context.self.facing;
    auto& state = next->state.as<BossState>();
    state.begin(BossActivity::hurt, reeling_s);
    state.has_begun = context.level.objects[id].config_of<BossBase>().sight_m == 0;
    context.destroy(events::boss_hurt);
}

void begin_defeat(BossState& state, const EntityContext& context) {
    constexpr double kept_share = 0.6;
    constexpr double toss_mps = 14;
    Entity& self = context.self;
    launch(self.motion, self.ground,
           Vec2{kept_share * self.motion.velocity.x, context.object.spec.flies ? toss_mps / 2 : toss_mps});
    state.begin(BossActivity::defeated, defeat_s);
    state.is_on_its_path = false;
    context.set_bodiless(true);
    context.report_event(events::boss_beaten);
}

void take_blow(const BossConfig& config, BossState& state, const EntityContext& context) {
    if (++state.blows_taken < config.blow_count()) {
        state.begin(BossActivity::hurt, reeling_s);
        context.report_event(events::boss_hurt);
    } else {
        turn_on_for_good(context, context.self.id);
        const EntityId next = next_phase(context.level, context.self.id);
        if (next == no_entity || context.game.is_on(next)) {
            begin_defeat(state, context);
        } else {
            state.activity = BossActivity::absent;
            hand_over(next, context);
        }
    }
    update_boss_triggers(config, state, context);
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

// Returns the weakness that the hero's touch strikes, if any.
std::optional<BossWeakness> weakness_touched(const BossConfig& config, const BossState& state,
                                             const EntityContext& context) {
    const Hero& hero = context.hero;
    const Vec2 velocity = hero.motion.velocity;
    const bool faces_him_down = state.activity == BossActivity::attack && !state.is_on_its_path;
    const std::array<std::pair<BossWeakness, bool>, 4> moves{
        {{BossWeakness::swing, state.swing_ticks[hero.player] > 0 && length(velocity) >= min_swing_mps},
         {BossWeakness::below, !hero.ground.grounded && velocity.y >= min_rise_mps && to_hero(context).y < 0.3},
         {BossWeakness::dive, classify_hero_contact(context) == HeroContact::stomp && -velocity.y >= min_dive_mps},
         {BossWeakness::roll, hero.is_curled() && length(velocity) >= min_roll_mps && !faces_him_down}}};
    for (const auto& [weakness, is_made] : moves) {
        if (is_made && config.weaknesses.has(weakness)) return weakness;
    }
    return std::nullopt;
}

// A boss that has a place to go back to leaps out of lava. Any other is put back at once, as one in a pit is.
void get_out_of_danger(const BossConfig& config, BossState& state, const EntityContext& context, const HitInfo& hit) {
    if (state.is_beaten()) {
        if (hit.cause == HitInfo::Cause::pit) context.remove();
    } else if (hit.cause == HitInfo::Cause::pit || config.moves != BossConfig::Moves::returns) {
        // One that is about to leave for its path does that by itself.
        const bool is_leaving = state.activity == BossActivity::hurt && config.has_a_path();
        if (hit.cause == HitInfo::Cause::pit || !is_leaving) context.reset_position();
    } else if (state.activity != BossActivity::hurt) {
        boss_movement::begin_leap_home(state, context);
    }
}

}  // namespace

bool can_be_hurt(const BossConfig& config, const BossState& state) {
    return config.is_guarded ? state.activity == BossActivity::dazed : state.is_on_its_feet();
}

bool take_blows_from_bodies(const BossConfig& config, BossState& state, const EntityContext& context) {
    context.for_each_hero([&](const GameContext& each) {
        uint8_t& ticks = state.swing_ticks[each.hero.player];
        ticks = static_cast<uint8_t>(each.hero.mode == HeroMode::hanging ? ticks_in(swing_flight_s)
                                     : each.hero.is_supported()          ? 0
                                                                         : std::max(0, ticks - 1));
    });
    const bool is_hit = can_be_hurt(config, state) &&
                        ((config.weaknesses.has(BossWeakness::weight) && is_hit_by(BodyType::dynamic, context)) ||
                         (config.weaknesses.has(BossWeakness::crusher) && is_hit_by(BodyType::kinematic, context)));
    if (is_hit) take_blow(config, state, context);
    return is_hit;
}

void BossBase::on_touch(const Config& config, State& state, EntityContext& context) {
    if (context.self.bodiless) return;
    const auto weakness = can_be_hurt(config, state) ? weakness_touched(config, state, context) : std::nullopt;
    if (weakness) {
        // He keeps his speed in a chase, in a swing and in a flight upward.
        const bool bounces = weakness == BossWeakness::dive || weakness == BossWeakness::roll;
        if (bounces && !state.is_on_its_path) throw_hero(context, Vec2{5.0 * sign(to_hero(context).x), 14});
        return take_blow(config, state, context);
    }
    const bool is_dangerous = state.is_on_its_feet() && state.activity != BossActivity::dazed;
    const bool is_a_perch = !state.is_on_its_path && classify_hero_contact(context) == HeroContact::stomp;
    if (!is_dangerous && !is_a_perch) return;
    handle_armoured_contact(context);
    // A boss that has caught the hero stops to gloat, which lets him get away.
    if (state.is_on_its_path && config.moves == Config::Moves::chases && context.hero.mode == HeroMode::stunned) {
        state.begin(BossActivity::roar, gloating_s);
        context.report_event(events::roared);
    }
}

void BossBase::on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit) {
    const bool is_in_the_back = hit.is_banked && hit.direction.x * context.self.facing > 0;
    const bool is_a_blow = (is_in_the_back && config.weaknesses.has(BossWeakness::bank)) ||
                           (hit.cause == HitInfo::Cause::blast && config.weaknesses.has(BossWeakness::blast)) ||
                           (hit.cause == HitInfo::Cause::lava && config.weaknesses.has(BossWeakness::lava));
    if (is_a_blow && can_be_hurt(config, state)) return take_blow(config, state, context);
    if (hit.cause != HitInfo::Cause::pit && hit.cause != HitInfo::Cause::lava) return deflect(context, hit);
    const bool passes_through =
        state.is_on_its_path || state.activity == BossActivity::enter || state.activity == BossActivity::leap;
    if (!passes_through) get_out_of_danger(config, state, context, hit);
}

}  // namespace fox
