#include "editor/arcs.hpp"

#include <ranges>

#include "game/seating.hpp"
#include "game/simulation.hpp"

namespace fox {
namespace {

constexpr int longest_ticks = 3 * ticks_per_second;

Polyline follow(Simulation& simulation, const State& from, Input held, bool (*goes_on)(const Hero&)) {
    simulation.restore(from);
    Polyline feet{simulation.hero_feet()};
    const Hero& hero = simulation.state().hero;
    for (int tick = 0; tick < longest_ticks && hero.alive() && (tick < 2 || goes_on(hero)); ++tick) {
        simulation.tick(held);
        feet.push_back(simulation.hero_feet());
    }
    return feet;
}

}  // namespace

Vec2 room_for_the_hero(const Level& level, const Tuning& tuning, Vec2 point) {
    const double radius_m = tuning.hero.radius_m;
    if (const auto room = standing_room(level.terrain, point, radius_m)) return *room;
    const auto above = level.terrain.surfaces_at(point.x, point.y - radius_m, level.extent.max.y + world_limit_m);
    for (const auto& [y, edge] : std::views::reverse(above)) {
        if (const auto room = standing_room(level.terrain, {point.x, y}, radius_m)) return *room;
    }
    return point + up * radius_m;
}

Arcs arcs_from(const Level& level, const Tuning& tuning, Vec2 point) {
    constexpr double near_ground_m = 1.5;
    Vec2 centre = room_for_the_hero(level, tuning, point);
    if (const auto ground = level.terrain.ground_below(centre, near_ground_m + tuning.hero.radius_m))
        centre = room_for_the_hero(level, tuning, {centre.x, ground->y});
    Simulation simulation(level, tuning, {.hero_centre = centre});
    for (int tick = 0; tick < 4 && !simulation.state().hero.footing.grounded; ++tick) simulation.tick({});
    const State standing = simulation.state();

    Arcs arcs;
    for (const int way : {-1, 1}) {
        State running = standing;
        Hero& hero = running.hero;
        hero.facing = way;
        hero.footing.speed_mps = way * tuning.hero.run_speed_mps;
        hero.motion.velocity = hero.footing.tangent() * hero.footing.speed_mps;
        hero.coyote_ticks = 2;
        const Input run{way > 0 ? Button::right : Button::left};
        arcs.jumps.push_back(follow(simulation, running, run.with({Button::jump}),
                                    [](const Hero& now) { return !now.footing.grounded; }));
        arcs.rolls.push_back(
            follow(simulation, running, run.with({Button::down}), [](const Hero& now) { return now.rolling; }));
    }
    return arcs;
}

}  // namespace fox
