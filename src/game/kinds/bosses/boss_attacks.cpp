#include "game/kinds/bosses/boss_attacks.hpp"

#include "game/entities/area_effects.hpp"
#include "game/hero/hero.hpp"

namespace fox {

BossAttackType::Numbers BossAttackType::numbers_of(const BossAttack& attack) const {
    return {attack.speed_mps > 0 ? attack.speed_mps : usual.speed_mps,
            attack.count >= 1 ? static_cast<int>(attack.count) : usual.count,
            attack.daze_s > 0 ? attack.daze_s : usual.daze_s};
}

namespace boss_attacks {
namespace {

using Numbers = BossAttackType::Numbers;

constexpr double dart_mps = 7.5;

// An attack has `count` beats. Returns the index of the beat that falls on this tick, if any.
std::optional<int> beat(const BossAttackType& type, const Numbers& numbers, const BossState& state) {
    const int every = ticks_in(type.each_s);
    const bool is_on_a_beat = state.attack_ticks % every == 0 && state.attack_ticks / every < numbers.count;
    return is_on_a_beat ? std::optional(state.attack_ticks / every) : std::nullopt;
}

// Drops a dart from the lowest roof between these heights over the point. It takes equally long from any height.
void drop_dart(const EntityContext& context, Vec2 under, NumberRange heights_m, double speed_mps) {
    constexpr double full_drop_m = 8.5;
    double top_y = under.y + heights_m.max;
    for (const auto& [y, edge] : context.level.terrain.surfaces_at(under.x, under.y + heights_m.min, top_y)) {
        if (edge->normal().y < 0) top_y = y - 0.1;
    }
    context.report({events::thudded, context.feet(), up, 12});
    throw_dart(context, {under.x, top_y}, up * ((under.y - top_y) / full_drop_m * speed_mps));
}

void tick_charge(const Numbers& numbers, BossState&, const EntityContext& context) {
    fox::charge(context, numbers.speed_mps);
}

// Leaps at the hero. Each landing sends a dart along the floor each way.
void tick_slam(const Numbers& numbers, BossState& state, const EntityContext& context) {
    constexpr double longest_leap_m = 10;
    constexpr double rest_s = 0.5;
    if (state.attack_ticks == 0)
        return leap(context, 4, std::clamp(to_hero(context).x, -longest_leap_m, longest_leap_m));
    if (state.attack_ticks < 0) return face_hero(context);
    if (!context.self.ground.grounded) return;
    context.report({events::slammed, context.feet(), up, 20});
    for (const double side : {-1.0, 1.0})
        throw_dart(context, context.feet() + up * 0.45, context.self.ground.tangent() * (side * numbers.speed_mps));
    state.attack_ticks = -ticks_in(rest_s);
    if (++state.leaps >= numbers.count) state.ticks_left = 0;
}

// The first seed is aimed at the hero, and the rest fall ever farther to each side of him.
void tick_volley(const Numbers& numbers, BossState& state, const EntityContext& context) {
    constexpr double spacing_m = 3.5;
    const auto seed = beat(volley, numbers, state);
    if (!seed) return;
    const int places_away = (*seed + 1) / 2 * (*seed % 2 == 1 ? -1 : 1);
    const Vec2 aim = state.is_on_its_path ? context.hero.motion.centre : state.aim_point;
    lob_seed(context, context.self.motion.centre + up, aim + Vec2{places_away * spacing_m, 0});
}

void tick_rockfall(const Numbers& numbers, BossState& state, const EntityContext& context) {
    static constexpr std::array offsets_m{0.0, 3.0, -3.0, 0.0, -6.0, 6.0};
    if (const auto dart = beat(rockfall, numbers, state))
        drop_dart(context, context.hero.motion.centre + Vec2{offsets_m[*dart % offsets_m.size()], 0}, {4, 8.5},
                  numbers.speed_mps);
}

// Sends stones bouncing along the ground towards the hero.
void tick_stones(const Numbers& numbers, BossState& state, const EntityContext& context) {
    constexpr double life_s = 2.6;
    constexpr double toss_mps = 3;
    if (!beat(stones, numbers, state) || context.game.shots.size() >= max_shots) return;
    const double side = to_hero(context).x < 0 ? -1 : 1;
    const Vec2 from = context.self.motion.centre + Vec2{0.6 * side, -0.6};
    const Vec2 velocity{side * numbers.speed_mps, context.object.spec.flies ? -toss_mps : toss_mps};
    if (!context.level.terrain.contains(from))
        context.game.shots.push_back({&stone, from, velocity, ticks_in(life_s), {}});
    context.report({events::spat, from, unit_or(velocity, up)});
}

// Every dart goes to where the hero was, so one jump clears them all.
void tick_stream(const Numbers& numbers, BossState& state, const EntityContext& context) {
    if (!beat(stream, numbers, state)) return;
    const Vec2 mouth = context.self.motion.centre - up * 0.5;
    const Vec2 aim = state.is_on_its_path ? context.hero.motion.centre : state.aim_point;
    throw_dart(context, mouth, unit_or(aim - mouth, up) * numbers.speed_mps);
}

void tick_swoop(const Numbers& numbers, BossState& state, const EntityContext& context) {
    fly_towards(context, state.aim_point + Vec2{2.0 * context.self.facing, 0.8}, numbers.speed_mps);
}

void tick_fan(const Numbers& numbers, BossState& state, const EntityContext& context) {
    constexpr double spacing_deg = 22;
    if (state.attack_ticks > 0) return;
    const Vec2 aim = unit_or(to_hero(context), -up);
    for (int dart = 0; dart < numbers.count; ++dart) {
        const double offset_deg = spacing_deg * (dart - (numbers.count - 1) / 2.0);
        throw_dart(context, context.self.motion.centre,
                   rotated(aim, direction(radians(offset_deg))) * numbers.speed_mps);
    }
}

void tick_gale(const Numbers& numbers, BossState& state, const EntityContext& context) {
    if (!beat(gale, numbers, state) || !sees_hero(context, {14, 9})) return;
    if (is_sheltered(context, context.hero_shape(), context.self.motion.centre)) return;
    context.report_event(events::gusted);
    throw_hero(context, Vec2{1.0 * context.self.facing, 1} * numbers.speed_mps);
    throw_dart(context, context.self.motion.centre, unit_or(to_hero(context), -up) * dart_mps);
}

// Throws darts all round, one after another, starting straight up.
void tick_ring(const Numbers& numbers, BossState& state, const EntityContext& context) {
    if (const auto dart = beat(ring, numbers, state)) {
        const double turned_rad = -2 * pi * context.self.facing * *dart / numbers.count;
        throw_dart(context, context.self.motion.centre, rotated(up, direction(turned_rad)) * numbers.speed_mps);
    }
}

}  // namespace

const BossAttackType charge{.name = "charge",
                            .warned_event = {"boss_warned_of_charge"},
                            .tick = tick_charge,
                            .usual = {.speed_mps = 9, .daze_s = 2.8},
                            .base_s = 4,
                            .moves_the_boss = true,
                            .ends_at_a_wall = true};
const BossAttackType slam{.name = "slam",
                          .warned_event = {"boss_warned_of_slam"},
                          .tick = tick_slam,
                          .usual = {dart_mps},
                          .each_s = 3,
                          .moves_the_boss = true};
const BossAttackType swoop{.name = "swoop",
                           .warned_event = {"boss_warned_of_swoop"},
                           .tick = tick_swoop,
                           .usual = {10},
                           .base_s = 1.6,
                           .moves_the_boss = true};
const BossAttackType volley{"volley", {"boss_warned_of_volley"}, tick_volley, {0, 3}, 0.1, 0.3};
const BossAttackType rockfall{"rockfall", {"boss_warned_of_rockfall"}, tick_rockfall, {dart_mps, 6}, 0.1, 0.35};
const BossAttackType stones{"stones", {"boss_warned_of_stones"}, tick_stones, {7, 2}, 0, 0.7};
const BossAttackType stream{"stream", {"boss_warned_of_stream"}, tick_stream, {10, 4}, 0.3, 0.1};
const BossAttackType fan{"fan", {"boss_warned_of_fan"}, tick_fan, {dart_mps, 5}, 0.6};
const BossAttackType gale{"gale", {"boss_warned_of_gale"}, tick_gale, {7, 3}, 0, 0.6};
const BossAttackType ring{"ring", {"boss_warned_of_ring"}, tick_ring, {dart_mps, 12}, 0.1, 0.075};

void drop_dart_on_hero(const EntityContext& context) {
    constexpr double under_any_shelf_m = 2;
    if (context.game.shots.size() >= max_shots) return;
    drop_dart(context, context.hero.motion.centre, {0.6, under_any_shelf_m}, dart_mps);
    // The dart is so slow that any wind would shelter the hero.
    context.game.shots.back().ignores_wind = true;
}

}  // namespace boss_attacks
}  // namespace fox
