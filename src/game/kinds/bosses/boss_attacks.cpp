#include "game/entities/area_effects.hpp"
#include "game/hero/hero.hpp"
#include "game/kinds/bosses/boss.hpp"
#include "game/sim/shots.hpp"

namespace fox::attacks {
namespace {

constexpr double dart_mps = 7.5;

// An attack has `count` beats, `every_s` apart. Returns the index of the beat that falls on this tick, if any.
std::optional<int> beat(const BossBase::State& state, double every_s, int count) {
    const int every = ticks_in(every_s);
    const bool is_on_a_beat = state.attack_ticks % every == 0 && state.attack_ticks / every < count;
    return is_on_a_beat ? std::optional(state.attack_ticks / every) : std::nullopt;
}

// Drops a dart from the lowest roof between these heights over the point. It takes equally long from any height.
void drop_dart(const EntityContext& context, Vec2 under, double lowest_m, double highest_m) {
    constexpr double full_drop_m = 8.5;
    double top_y = under.y + highest_m;
    for (const auto& [y, edge] : context.level.terrain.surfaces_at(under.x, under.y + lowest_m, top_y)) {
        if (edge->normal().y < 0) top_y = y - 0.1;
    }
    context.report({events::thudded, context.feet(), up, 12});
    throw_dart(context, {under.x, top_y}, up * ((under.y - top_y) / full_drop_m * dart_mps));
}

}  // namespace

void drop_dart_on_hero(const EntityContext& context) {
    constexpr double under_any_shelf_m = 2;
    if (context.game.shots.size() >= max_shots) return;
    drop_dart(context, context.hero.motion.centre, 0.6, under_any_shelf_m);
    // The dart is so slow that any wind would shelter the hero.
    context.game.shots.back().ignores_wind = true;
}

void stampede(BossBase::State&, const EntityContext& context) {
    charge(context, 9);
}

void slam(BossBase::State& state, const EntityContext& context) {
    constexpr double longest_leap_m = 10;
    if (state.attack_ticks == 0)
        return leap(context, 4, std::clamp(to_hero(context).x, -longest_leap_m, longest_leap_m));
    if (!context.self.ground.grounded) return;
    context.report({events::slammed, context.feet(), up, 20});
    for (const double side : {-1.0, 1.0})
        throw_dart(context, context.feet() + up * 0.45, context.self.ground.tangent() * (side * dart_mps));
    state.ticks_left = 0;
}

void volley(BossBase::State& state, const EntityContext& context) {
    static constexpr std::array offsets_m{0.0, -3.5, 3.5};
    if (const auto seed = beat(state, 0.3, offsets_m.size()))
        lob_seed(context, context.self.motion.centre + up, state.aim_point + Vec2{offsets_m[*seed], 0});
}

void rockfall(BossBase::State& state, const EntityContext& context) {
    static constexpr std::array offsets_m{0.0, 3.0, -3.0, 0.0, -6.0, 6.0};
    if (const auto dart = beat(state, 0.35, offsets_m.size()))
        drop_dart(context, context.hero.motion.centre + Vec2{offsets_m[*dart], 0}, 4, 8.5);
}

void swoop(BossBase::State& state, const EntityContext& context) {
    fly_towards(context, state.aim_point + Vec2{2.0 * context.self.facing, 0.8}, 10);
}

void fan(BossBase::State& state, const EntityContext& context) {
    hover(context);
    if (state.attack_ticks > 0) return;
    const Vec2 aim = unit_or(to_hero(context), -up);
    for (const double offset_deg : {-44, -22, 0, 22, 44})
        throw_dart(context, context.self.motion.centre, rotated(aim, direction(radians(offset_deg))) * dart_mps);
}

void gale(BossBase::State& state, const EntityContext& context) {
    constexpr Vec2 gust_mps{7, 7};
    hover(context);
    if (!beat(state, 0.6, 3) || !sees_hero(context, {14, 9})) return;
    if (is_sheltered(context, context.hero_shape(), context.self.motion.centre)) return;
    context.report_event(events::gusted);
    throw_hero(context, {context.self.facing * gust_mps.x, gust_mps.y});
    throw_dart(context, context.self.motion.centre, unit_or(to_hero(context), -up) * dart_mps);
}

}  // namespace fox::attacks
