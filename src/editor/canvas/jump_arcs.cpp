#include "editor/canvas/jump_arcs.hpp"

#include <ranges>

#include "game/level/ground_snap.hpp"
#include "game/sim/simulation.hpp"

namespace fox {
namespace {

constexpr int longest_ticks = 3 * ticks_per_second;

Polyline simulate_path(Simulation& simulation, const GameState& from, Input held, bool (*continues)(const Hero&)) {
    simulation.restore(from);
    Polyline feet{simulation.hero_feet()};
    const Hero& hero = simulation.state().hero;
    for (int tick = 0; tick < longest_ticks && hero.alive() && (tick < 2 || continues(hero)); ++tick) {
        simulation.tick(held);
        feet.push_back(simulation.hero_feet());
    }
    return feet;
}

}  // namespace

Vec2 hero_centre_at(const Level& level, const Tuning& tuning, Vec2 point) {
    const double radius_m = tuning.hero.radius_m;
    if (const auto room = standing_centre(level.terrain, point, radius_m)) return *room;
    const auto above = level.terrain.surfaces_at(point.x, point.y - radius_m, level.extent.max.y + world_limit_m);
    for (const auto& [y, edge] : std::views::reverse(above)) {
        if (const auto room = standing_centre(level.terrain, {point.x, y}, radius_m)) return *room;
    }
    return point + up * radius_m;
}

JumpArcs arcs_from(const Level& level, const Tuning& tuning, Vec2 point) {
    constexpr double near_ground_m = 1.5;
    Vec2 centre = hero_centre_at(level, tuning, point);
    if (const auto ground = level.terrain.ground_below(centre, near_ground_m + tuning.hero.radius_m))
        centre = hero_centre_at(level, tuning, {centre.x, ground->y});
    Simulation simulation(level, tuning, {.hero_centre = centre});
    for (int tick = 0; tick < 4 && !simulation.state().hero.ground.grounded; ++tick) simulation.tick({});
    const GameState standing = simulation.state();

    const auto is_airborne = [](const Hero& now) { return !now.ground.grounded; };
    const auto is_curled = [](const Hero& now) { return now.is_curled(); };
    JumpArcs arcs;
    for (const int direction : {-1, 1}) {
        const auto moving_at = [&](double speed_mps) {
            GameState state = standing;
            Hero& hero = state.hero;
            hero.facing = direction;
            hero.ground.speed_mps = direction * speed_mps;
            hero.motion.velocity = hero.ground.tangent() * hero.ground.speed_mps;
            hero.coyote_ticks = 2;
            return state;
        };
        const GameState running = moving_at(tuning.hero.run_speed_mps);
        const GameState wound_up = moving_at(tuning.wind_up.full_speed_mps);
        const Input jump{direction > 0 ? Button::right : Button::left, Button::jump};
        const Input roll{direction > 0 ? Button::right : Button::left, Button::down};
        arcs.jumps.push_back(simulate_path(simulation, running, jump, is_airborne));
        arcs.rolls.push_back(simulate_path(simulation, running, roll, is_curled));
        arcs.wound_up_jumps.push_back(simulate_path(simulation, wound_up, jump, is_airborne));
        arcs.wound_up_rolls.push_back(simulate_path(simulation, wound_up, roll, is_curled));
    }
    return arcs;
}

}  // namespace fox
