#include "view/iris.hpp"

#include "view/palette.hpp"

namespace fox {
namespace {

constexpr double closing_s = 0.35;
constexpr double opening_s = 0.45;

}  // namespace

void Iris::advance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    const bool is_closing = !hero.alive() && hero.dead_ticks * tick_s > simulation.tuning().health.dying_s - closing_s;
    shut_before_ = std::exchange(shut_, saturate(shut_ + tick_s / (is_closing ? closing_s : -opening_s)));
}

void Iris::draw(const Painter& world, const Bounds& visible, Vec2 hero, double between) const {
    const double shut = mix(shut_before_, shut_, between);
    if (shut == 0) return;
    const Bounds edge = visible.grown(-1.5);
    const Vec2 centre{std::max(edge.min.x, std::min(hero.x, edge.max.x)),
                      std::max(edge.min.y, std::min(hero.y, edge.max.y))};
    Polyline mask = corners_of(visible.grown(0.1));
    double farthest_m = 0;
    for (const Vec2 corner : mask) farthest_m = std::max(farthest_m, distance(corner, centre));
    // The hole winds the other way round. It slows as it narrows, so that he is seen last and first.
    const Polyline hole = circle_points(centre, farthest_m * (1 - shut) * (1 - shut), 96);
    mask.insert(mask.end(), {mask.front(), hole.front()});
    mask.insert(mask.end(), hole.rbegin(), hole.rend());
    mask.push_back(mask.front());
    world.fill(std::move(mask), palette::curtain);
}

}  // namespace fox
