#include "view/effects/iris_transition.hpp"

#include "view/drawing/painter.hpp"

namespace fox {
namespace {

constexpr double closing_s = 0.35;
constexpr double opening_s = 0.45;

}  // namespace

void IrisTransition::advance(const Simulation& simulation) {
    const GameState& state = simulation.state();
    const auto is_nearly_gone = [&](const Hero& hero) {
        return hero.is_in_bubble() ||
               (!hero.alive() && hero.mode_ticks * tick_s > simulation.tuning().health.dying_s - closing_s);
    };
    const bool is_closing = is_nearly_gone(state.hero) && is_nearly_gone(state.hero_of(state.player_count() - 1));
    closed_before_ = std::exchange(closed_, saturate(closed_ + tick_s / (is_closing ? closing_s : -opening_s)));
}

void IrisTransition::draw(const Painter& world, const Bounds& visible, Vec2 hero, double interpolation) const {
    const double closed = mix(closed_before_, closed_, interpolation);
    if (closed == 0) return;
    const Bounds edge = visible.grown(-1.5);
    const Vec2 centre{std::max(edge.min.x, std::min(hero.x, edge.max.x)),
                      std::max(edge.min.y, std::min(hero.y, edge.max.y))};
    Polyline mask = corners_of(visible.grown(0.1));
    double farthest_m = 0;
    for (const Vec2 corner : mask) farthest_m = std::max(farthest_m, distance(corner, centre));
    // The hole winds the opposite way to the mask. It slows as it narrows, so that the hero is the last thing to be
    // hidden and the first to be shown.
    const Polyline hole = circle_points(centre, farthest_m * (1 - closed) * (1 - closed), 96);
    mask.insert(mask.end(), {mask.front(), hole.front()});
    mask.insert(mask.end(), hole.rbegin(), hole.rend());
    mask.push_back(mask.front());
    world.fill(std::move(mask), palette::near_black);
}

}  // namespace fox
