#include "game/boss_attacks.hpp"

#include "game/hero_movement.hpp"
#include "game/movables.hpp"
#include "game/shots.hpp"

namespace fox::attacks {
namespace {

constexpr double dart_mps = 7.5;

// Which beat of the attack this tick is, if it is one of the first few.
std::optional<int> beat(const Boss::Memory& memory, double every_s, int count) {
    const int every = ticks_in(every_s);
    const bool is_on_a_beat = memory.attack_ticks % every == 0 && memory.attack_ticks / every < count;
    return is_on_a_beat ? std::optional(memory.attack_ticks / every) : std::nullopt;
}

// From the lowest roof between these heights over the point. However low that is, it takes as long to arrive.
void drop_dart(const TickContext& context, Vec2 under, double lowest_m, double highest_m) {
    constexpr double full_drop_m = 8.5;
    double top_y = under.y + highest_m;
    for (const auto& [y, edge] : context.level.terrain.surfaces_at(under.x, under.y + lowest_m, top_y)) {
        if (edge->normal().y < 0) top_y = y - 0.1;
    }
    context.report({Event::Type::thudded, context.feet(), up, 12});
    throw_dart(context, {under.x, top_y}, up * ((under.y - top_y) / full_drop_m * dart_mps));
}

}  // namespace

void flush_out(const TickContext& context) {
    constexpr double under_any_shelf_m = 2;
    if (context.state.shots.size() >= most_shots) return;
    drop_dart(context, context.state.hero.motion.centre, 0.6, under_any_shelf_m);
    context.state.shots.back().ignores_wind = true;  // It is so slow that any draught would be a shelter.
}

void stampede(Boss::Memory&, const TickContext& context) {
    charge(context, 9);
}

void slam(Boss::Memory& memory, const TickContext& context) {
    constexpr double longest_leap_m = 10;
    if (memory.attack_ticks == 0)
        return leap(context, 4, std::clamp(to_hero(context).x, -longest_leap_m, longest_leap_m));
    if (!context.self.footing.grounded) return;
    context.report({Event::Type::slammed, context.feet(), up, 20});
    for (const double side : {-1.0, 1.0})
        throw_dart(context, context.feet() + up * 0.45, context.self.footing.tangent() * (side * dart_mps));
    memory.ticks_left = 0;
}

void volley(Boss::Memory& memory, const TickContext& context) {
    static constexpr std::array aside_m{0.0, -3.5, 3.5};
    if (const auto seed = beat(memory, 0.3, aside_m.size()))
        lob_seed(context, context.self.motion.centre + up, memory.prey + Vec2{aside_m[*seed], 0});
}

void rockfall(Boss::Memory& memory, const TickContext& context) {
    static constexpr std::array aside_m{0.0, 3.0, -3.0, 0.0, -6.0, 6.0};
    if (const auto dart = beat(memory, 0.35, aside_m.size()))
        drop_dart(context, context.state.hero.motion.centre + Vec2{aside_m[*dart], 0}, 4, 8.5);
}

void swoop(Boss::Memory& memory, const TickContext& context) {
    fly_towards(context, memory.prey + Vec2{2.0 * context.self.facing, 0.8}, 10);
}

void fan(Boss::Memory& memory, const TickContext& context) {
    hover(context);
    if (memory.attack_ticks > 0) return;
    const Vec2 aim = unit_or(to_hero(context), -up);
    for (const double aside_deg : {-44, -22, 0, 22, 44})
        throw_dart(context, context.self.motion.centre, rotated(aim, direction(radians(aside_deg))) * dart_mps);
}

void gale(Boss::Memory& memory, const TickContext& context) {
    constexpr Vec2 gust_mps{7, 7};
    hover(context);
    if (!beat(memory, 0.6, 3) || !sees_hero(context, {14, 9})) return;
    if (is_sheltered(context, context.hero_shape(), context.self.motion.centre)) return;
    context.announce(Event::Type::gusted);
    throw_hero(context, {context.self.facing * gust_mps.x, gust_mps.y});
    throw_dart(context, context.self.motion.centre, unit_or(to_hero(context), -up) * dart_mps);
}

}  // namespace fox::attacks
