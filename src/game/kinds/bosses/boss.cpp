#include "game/kinds/bosses/boss.hpp"

#include "game/kinds/bosses/boss_blows.hpp"
#include "game/kinds/bosses/boss_movement.hpp"
#include "game/kinds/bosses/boss_trigger.hpp"

namespace fox {
namespace {

using Activity = BossActivity;

constexpr Vec2 waking_reach_m{13, 8};
constexpr Vec2 rematch_reach_m{22, 10};  // After a death, a later phase wakes before the hero is back.
constexpr double sleep_distance_m = 30;
constexpr double unmoved_m = 0.3;
constexpr double stepping_down_mps = 4;
constexpr double roar_s = 1.2;
constexpr double rumble_s = 1.6;
constexpr double tremor_s = 0.4;
// These say what an attack's `when` means.
constexpr double near_hero_m = 8;
constexpr double hero_above_m = 1.5;
constexpr double still_hero_mps = 1;
constexpr double fast_hero_mps = 10;

void appear_if_due(const BossConfig& config, BossState& state, const EntityContext& context) {
    if (state.activity == Activity::absent && !context.game.is_on(context.self.id) && context.is_running(false))
        state.activity = config.entrance == BossConfig::Entrance::wakes ? Activity::asleep : Activity::lurking;
}

bool has_a_body(const BossState& state) {
    return state.activity != Activity::absent && state.activity != Activity::lurking &&
           state.activity != Activity::rumble && !state.is_beaten();
}

bool is_woken(const BossConfig& config, const EntityContext& context) {
    return sees_hero(context, config.sight_m > 0 ? Vec2{config.sight_m, rematch_reach_m.y}
                              : config.phase < 2 ? waking_reach_m
                                                 : rematch_reach_m);
}

// A boss steps off a dynamic body, such as the weight that has just hit it, or it would be winched up with it.
bool stands_on_a_free_entity(const EntityContext& context) {
    const BodyId ground = context.self.ground.body;
    return ground.is_entity() && context.level.objects[ground.entity].spec.is_free();
}

bool holds(BossAttack::When when, const EntityContext& context) {
    using enum BossAttack::When;
    const Vec2 way = to_hero(context);
    const double hero_mps = length(context.hero.motion.velocity);
    if (when == near || when == far) return (std::abs(way.x) < near_hero_m) == (when == near);
    if (when == above || when == level) return (way.y > hero_above_m) == (when == above);
    return when == always || (when == still ? hero_mps < still_hero_mps : hero_mps >= fast_hero_mps);
}

// Returns the next attack in the list that suits what the hero is doing, or else the next that can be made at all.
std::optional<size_t> choose_attack(const BossAttackTypes& types, const BossConfig& config, const BossState& state,
                                    const EntityContext& context) {
    std::optional<size_t> possible;
    for (size_t step = 0; step < attack_count(config); ++step) {
        const size_t index = (state.next_attack + step) % attack_count(config);
        const BossAttack attack = attack_at(config, index);
        if (state.is_on_its_path && types[attack.type]->moves_the_boss) continue;
        if (holds(attack.when, context)) return index;
        possible = possible.value_or(index);
    }
    return possible;
}

BossAttackType::Numbers current_numbers(const BossAttackTypes& types, const BossConfig& config,
                                        const BossState& state) {
    return types[state.attack_type]->numbers_of(attack_at(config, current_attack_index(config, state)));
}

// It attacks two heroes in turn, or one of them could shoot at it from a safe distance. In a chase, and with a hero who
// is far away, it keeps to the nearest.
Hero& choose_target(BossState& state, const EntityContext& context) {
    GameState& game = context.game;
    if (!game.second_hero || state.is_on_its_path) return context.hero;
    Hero& next = game.hero_of(1 - state.last_attacked_player);
    const bool is_in_reach = sees_hero({context.about(next), context.self}, rematch_reach_m);
    Hero& target = is_in_reach ? next : context.hero;
    state.last_attacked_player = static_cast<uint8_t>(target.player);
    context.self.watched_player = static_cast<int8_t>(target.player);
    if (is_in_reach) face_hero({context.about(target), context.self});
    return target;
}

void begin_warning(const BossAttackTypes& types, const BossConfig& config, BossState& state,
                   const EntityContext& context) {
    const auto index = choose_attack(types, config, state, context);
    if (!index) return state.begin(Activity::idle, config.pause_s);
    const BossAttack attack = attack_at(config, *index);
    state.next_attack = static_cast<uint8_t>(*index + 1);
    state.attack_type = static_cast<uint8_t>(attack.type);
    state.begin(Activity::warn, attack.warning_s);
    context.report_event(types[attack.type]->warned_event);
}

void begin_attack(const BossAttackTypes& types, const BossConfig& config, BossState& state,
                  const EntityContext& context) {
    const Vec2 hero = context.hero.motion.centre;
    const bool has_moved = distance(std::exchange(state.aim_point, hero), hero) > unmoved_m;
    state.unmoved_attacks = static_cast<uint8_t>(has_moved ? 0 : std::min(2, state.unmoved_attacks + 1));
    if (state.unmoved_attacks == 2) boss_attacks::drop_dart_on_hero(context);
    state.attack_ticks = state.leaps = 0;
    const BossAttackType& type = *types[state.attack_type];
    state.begin(Activity::attack, type.base_s + type.each_s * current_numbers(types, config, state).count);
    context.report_event(events::attacked);
}

void begin_daze(const BossConfig& config, BossState& state, const EntityContext& context, double seconds) {
    state.begin(Activity::dazed, seconds);
    if (config.is_guarded) context.report_event(BossBase::opened_event);
}

void begin_roar(const BossConfig& config, BossState& state, const EntityContext& context) {
    state.has_begun = true;
    state.is_on_its_path = config.has_a_path() && state.path_m == 0;
    state.next_attack = 0;
    state.begin(Activity::roar, roar_s);
    context.report_event(events::roared);
}

// This follows a blow, or the blow that ended the phase before.
void recover(const BossConfig& config, BossState& state, const EntityContext& context) {
    const bool is_taking_over = state.blows_taken == 0;
    const bool goes_home =
        config.moves == BossConfig::Moves::returns || (config.has_a_path() && is_taking_over && state.path_m == 0);
    if (state.activity == Activity::hurt && goes_home && boss_movement::begin_leap_home(state, context)) return;
    if (is_taking_over) return state.has_begun ? begin_roar(config, state, context) : state.begin(Activity::waiting);
    // Each blow makes it start at another place in its list.
    state.next_attack = state.blows_taken;
    state.begin(Activity::idle, config.pause_s);
}

void begin_next_activity(const BossAttackTypes& types, const BossConfig& config, BossState& state,
                         const EntityContext& context) {
    switch (state.activity) {
        case Activity::lurking:
            if (!is_woken(config, context)) return;
            state.has_begun = true;
            // A hero who has already lost to it is spared the wait.
            return state.begin(Activity::rumble, context.game.failures.contains(context.self.id) ? 0 : rumble_s);
        case Activity::rumble:
            return boss_movement::begin_entrance(config, state, context);
        case Activity::asleep:
        case Activity::waiting:
        case Activity::enter:
            if (state.activity == Activity::enter || is_woken(config, context)) begin_roar(config, state, context);
            return;
        case Activity::hurt:
        case Activity::leap:
            return recover(config, state, context);
        case Activity::idle:
            return begin_warning(types, config, state, {context.about(choose_target(state, context)), context.self});
        case Activity::warn:
            return begin_attack(types, config, state, context);
        case Activity::attack:
            if (const double daze_s = current_numbers(types, config, state).daze_s;
                daze_s > 0 && !types[state.attack_type]->ends_at_a_wall)
                return begin_daze(config, state, context, daze_s);
            break;
        default:
            break;
    }
    state.begin(Activity::idle, config.pause_s);
}

void tick_attack(const BossAttackTypes& types, const BossConfig& config, BossState& state,
                 const EntityContext& context) {
    std::vector<Shot>& shots = context.game.shots;
    const size_t shots_before = shots.size();
    types[state.attack_type]->tick(current_numbers(types, config, state), state, context);
    ++state.attack_ticks;
    // In a chase, what it throws keeps pace with the hero, so that he has as long to dodge as he has at a standstill.
    if (!state.is_on_its_path) return;
    const Vec2 heading = unit_or(context.self.motion.velocity, {});
    for (Shot& shot : std::span(shots).subspan(shots_before))
        shot.velocity += heading * dot(context.hero.motion.velocity, heading);
}

void tick_rumble(BossState& state, const EntityContext& context) {
    if (state.ticks_left % ticks_in(tremor_s) == 0) context.report_event(BossBase::rumbled_event);
    if (context.hero.held.has(Button::jump) && !state.was_jump_held) state.ticks_left = 0;
}

void move_boss(const BossAttackTypes& types, const BossConfig& config, BossState& state, const EntityContext& context) {
    if (state.activity == Activity::enter || state.activity == Activity::leap)
        return boss_movement::arc_home(config, state, context);
    if (state.is_on_its_path) return boss_movement::follow_path(config, state, context);
    walk_at(context, stands_on_a_free_entity(context) ? stepping_down_mps : 0);
    if (state.activity == Activity::idle || state.activity == Activity::roar || state.activity == Activity::waiting)
        face_hero(context);
    if (!context.object.spec.flies) return;
    if (state.activity == Activity::attack && types[state.attack_type]->moves_the_boss) return;
    const Vec2 centre = context.self.motion.centre;
    const Vec2 perch =
        state.path_m > 0 ? config.path.back() + up * (context.object.spec.size.y / 2) : context.object.centre();
    // One that is dazed stays where its attack left it, and so does one that reels before it leaps home.
    const bool stays = state.activity == Activity::dazed ||
                       (state.activity == Activity::hurt && config.moves != BossConfig::Moves::roams);
    fly_towards(context, stays ? centre : perch, 6);
}

void sleep_if_left_alone(BossState& state, const EntityContext& context) {
    const bool can_sleep = state.is_on_its_feet() || state.activity == Activity::roar;
    const auto is_near = [&](const GameContext& each) {
        return length(to_hero({each, context.self})) <= sleep_distance_m;
    };
    if (!can_sleep || state.is_on_its_path || context.any_hero(is_near)) return;
    state.begin(Activity::asleep);
    state.has_begun = false;
}

}  // namespace

EntitySpec BossBase::boss_spec(double radius_m, bool flies) {
    EntitySpec boss = enemy_spec(radius_m);
    boss.flies = flies;
    boss.is_boss = true;
    return boss;
}

std::string_view BossBase::activity(const State& state) {
    using Clips = std::array<std::string_view, std::tuple_size_v<BossAttackTypes>>;
    static constexpr Clips warnings{"warn_1", "warn_2", "warn_3", "warn_4", "warn_5"};
    static constexpr Clips attacks{"attack_1", "attack_2", "attack_3", "attack_4", "attack_5"};
    return state.clip_name({"absent", "absent", "asleep", "waiting", "absent", "leap", "leap", "roar",
                            state.is_on_its_path ? "run" : "idle", warnings[state.attack_type],
                            attacks[state.attack_type], "dazed", "hurt", "defeated", "beaten", "escape"});
}

void BossBase::on_load(const Config& config, State& state, EntityContext& context) {
    appear_if_due(config, state, context);
    context.self.bodiless = !has_a_body(state);
    // A saved game may have the blows of a phase that starts afresh.
    if (state.activity != Activity::absent) update_boss_triggers(config, state, context);
}

void BossBase::on_hero_failed(const Config& config, State& state, EntityContext& context) {
    if (!state.is_fighting()) return;
    ++context.game.failures[context.self.id];
    update_boss_triggers(config, {}, context);
}

void BossBase::fight(const BossAttackTypes& types, const Config& config, State& state, EntityContext& context) {
    appear_if_due(config, state, context);
    if (state.activity == Activity::absent) return;
    if (state.is_beaten()) return boss_movement::move_beaten(state, context);
    if (context.self.bodiless && has_a_body(state)) context.set_bodiless(false);
    if (take_blows_from_bodies(config, state, context)) return;

    move_boss(types, config, state, context);
    if (state.activity == Activity::attack) tick_attack(types, config, state, context);
    if (state.activity == Activity::rumble) tick_rumble(state, context);
    state.was_jump_held = context.hero.held.has(Button::jump);
    sleep_if_left_alone(state, context);
    if (state.is_time_up()) begin_next_activity(types, config, state, context);
    if (state.activity != Activity::warn && state.activity != Activity::attack)
        context.self.watched_player = Entity::nearest_player;
    update_boss_triggers(config, state, context);
}

void BossBase::handle_wall(const BossAttackTypes& types, const Config& config, State& state, EntityContext& context,
                           const WalkResult::Collision& wall) {
    if (state.activity != Activity::attack || !types[state.attack_type]->ends_at_a_wall) return;
    ram(context, wall);
    begin_daze(config, state, context, current_numbers(types, config, state).daze_s);
}

}  // namespace fox
