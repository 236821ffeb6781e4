#include "view/scenery/grass_renderer.hpp"

#include "core/math/random.hpp"
#include "view/scenery/decoration_renderer.hpp"
#include "view/scenery/scatter_grid.hpp"

namespace fox {
namespace {

constexpr double cell_m = 0.8;
constexpr double brush_m = 0.6;
constexpr double stiffness = 110;
constexpr double damping = 7;

double root_x(int cell) {
    return (cell + Random(hash_of('r', cell)).fraction()) * cell_m;
}

}  // namespace

GrassRenderer::GrassRenderer(const Level& level, AssetCollector& assets)
    : terrain_(level.painted_terrain()),
      sprites_(plant_sprites(assets.landscape().tufts,
                             {.light = assets.time_of_day().near, .tones = assets.time_of_day().prop_tones}, assets)) {}

void GrassRenderer::advance(const Simulation& simulation) {
    for (int player = 0; player < simulation.state().player_count(); ++player) {
        const Hero& hero = simulation.state().hero_of(player);
        if (!hero.ground.grounded || hero.ground.body.is_hero()) continue;
        const Vec2 feet = hero.motion.centre - up * simulation.tuning().hero.radius_m;
        for_each_cell({feet, feet}, cell_m, brush_m, [&](int cell) {
            const double away = (root_x(cell) - feet.x) / brush_m;
            if (std::abs(away) > 1) return;
            const double pushed = std::clamp(hero.ground.speed_mps / 6 + away, -1.2, 1.2) * (1 - away * away);
            Bend& bend = bends_[cell];
            bend.y = feet.y;
            bend.speed += 2 * stiffness * pushed * tick_s;
        });
    }
    for (auto& [cell, bend] : bends_) {
        bend.speed -= (stiffness * bend.lean + damping * bend.speed) * tick_s;
        bend.lean += bend.speed * tick_s;
    }
    std::erase_if(bends_, [](const auto& entry) { return std::hypot(entry.second.lean, entry.second.speed) < 0.005; });
}

void GrassRenderer::draw(const Painter& painter, const Bounds& area, double seconds) const {
    if (sprites_.empty()) return;
    for_each_cell(area, cell_m, 1, [&](int cell) {
        Random random(hash_of('t', cell));
        if (!random.chance(0.6)) return;
        const Sprite& sprite = *sprites_[random.below(sprites_.size())];
        const double x = root_x(cell);
        const double scale = random.between(0.6, 1);
        const bool flipped = random.chance(0.5);
        const auto bend = bends_.find(cell);
        for (const auto& [y, edge] : grassy_surfaces_at(terrain_, x, area)) {
            if (!terrain_.contains({x - 0.2, y - 0.3}) || !terrain_.contains({x + 0.2, y - 0.3})) continue;
            double lean = 0.09 * std::sin(1.9 * seconds + 0.6 * x) + 0.04 * std::sin(4.3 * seconds + 1.7 * x);
            if (bend != bends_.end() && std::abs(bend->second.y - y) < 1)
                lean += std::clamp(bend->second.lean, -1.1, 1.1);
            const Transform bent{{1, 0}, {std::sin(lean), std::cos(lean)}, {x, y}};
            painter.sprite(sprite, bent * plant_transform({}, edge->normal(), scale, flipped));
        }
    });
}

}  // namespace fox
