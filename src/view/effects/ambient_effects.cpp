#include "view/effects/ambient_effects.hpp"

#include "core/math/random.hpp"
#include "view/drawing/rig_pose.hpp"
#include "view/scenery/scatter_grid.hpp"

namespace fox {

AmbientEffects::AmbientEffects(const Level& level, const DecorationRenderer& decorations, AssetCollector& assets)
    : terrain_(level.terrain),
      decorations_(decorations),
      ring_(assets.sprite("effects/ring")),
      weather_(assets.landscape().weather),
      creatures_(assets.landscape().creatures),
      drips_(assets.landscape().drips) {
    for (Theme::Weather& weather : weather_) weather.sprite = assets.filtered(weather.sprite);
    if (assets.time_of_day().is_dark)
        std::erase_if(creatures_, [](const Theme::Creature& one) { return one.needs_daylight; });
    for (Theme::Creature& creature : creatures_) creature.rig = assets.filtered(creature.rig, {});
    for (Theme::Drip& drip : drips_) drip.sprite = assets.filtered(drip.sprite);
}

void AmbientEffects::draw(const Painter& painter, const Bounds& visible, double seconds,
                          const Theme::Weather& weather) const {
    const double cell_m = weather.spacing_m;
    const Vec2 drift = weather.velocity * seconds + visible.centre() * (1 - weather.parallax);
    const Bounds shown = visible.grown(0.75 * length(weather.sprite->bounds().size()));
    const Bounds cells = shown.grown(weather.sway_m).moved(-drift);
    for (int row = cell_of(cells.min.y, cell_m); row <= cell_of(cells.max.y, cell_m); ++row) {
        for_each_cell(cells, cell_m, 0, [&](int column) {
            Random random(hash_of('m', &weather - weather_.data(), column, row));
            const Vec2 home = Vec2{column + random.fraction(), row + random.fraction()} * cell_m;
            const double phase = random.between(0, 2 * pi) + seconds * random.between(0.4, 0.9);
            const Vec2 at = home + drift + direction(phase) * weather.sway_m;
            if (!shown.contains(at) || decorations_.is_indoors(at) || terrain_.contains(at)) return;
            const double turned = weather.spin_degps == 0 ? 0 : radians(weather.spin_degps) * phase / 0.65;
            painter.sprite(*weather.sprite,
                           Transform::from_pose(at, turned) * Transform::scaling(random.between(0.7, 1.25)),
                           1 - weather.twinkle * (0.5 + 0.5 * std::sin(3 * phase)));
        });
    }
}

void AmbientEffects::draw(const Painter& painter, const Bounds& visible, double seconds,
                          const Theme::Creature& creature) const {
    const double range_m = creature.range_m;
    const double side = creature.home == Theme::Creature::Home::ground ? 1 : -1;
    for_each_cell(visible, creature.spacing_m, range_m + 1, [&](int cell) {
        Random random(hash_of('w', &creature - creatures_.data(), cell));
        const double x = (cell + random.fraction()) * creature.spacing_m;
        const double local_s = seconds + random.between(0, 100);
        const double turn = local_s * creature.speed_mps / range_m * random.between(0.8, 1.2);
        const Vec2 roamed = Vec2{0.75 * std::sin(turn) + 0.25 * std::sin(0.37 * turn),
                                 0.25 * std::sin(1.7 * turn) + 0.1 * std::sin(4.1 * turn)} *
                            range_m;
        // The creature turns round by narrowing, like a paper cut-out.
        const double facing = std::clamp(6 * (0.75 * std::cos(turn) + 0.09 * std::cos(0.37 * turn)), -1.0, 1.0);
        for (const auto& [y, edge] :
             terrain_.surfaces_at(x, visible.min.y - 2 - range_m, visible.max.y + 2 + range_m)) {
            const Vec2 home{x, y + side * (1 + 0.45 * range_m)};
            if (!edge->is_solid() || edge->normal().y * side < 0.7 || terrain_.contains(home)) continue;
            if (creature.needs_daylight && decorations_.is_indoors(home)) continue;
            RigPose(*creature.rig, creature.rig->clips.at("idle"), local_s)
                .draw(painter, Transform::translation(home + roamed) * Transform::scaling(facing, 1));
        }
    });
}

void AmbientEffects::draw(const Painter& painter, const Bounds& visible, double seconds,
                          const Theme::Drip& drip) const {
    constexpr double longest_fall_m = 16;
    constexpr double gravity_mps2 = 18;
    constexpr double swelling_s = 1.2;
    constexpr double splash_s = 0.3;
    for_each_cell(visible, drip.spacing_m, 1, [&](int cell) {
        Random random(hash_of('d', &drip - drips_.data(), cell));
        const double x = (cell + random.fraction()) * drip.spacing_m;
        const double period_s = random.between(3, 5);
        const double falling_s = std::fmod(seconds + random.between(0, 100), period_s) - swelling_s;
        for (const auto& [y, edge] : terrain_.surfaces_at(x, visible.min.y, visible.max.y + longest_fall_m)) {
            if (!edge->is_solid() || edge->normal().y > -0.5) continue;
            const Vec2 tip{x, y - 0.2};
            const auto ground = terrain_.ground_below(tip, longest_fall_m);
            const double landed_s =
                falling_s - std::sqrt(2 * (ground ? tip.y - ground->y : longest_fall_m) / gravity_mps2);
            if (falling_s < 0) {
                painter.sprite(*drip.sprite, tip, 1 + falling_s / swelling_s);
            } else if (landed_s < 0) {
                painter.sprite(*drip.sprite, tip - up * (gravity_mps2 * falling_s * falling_s / 2));
            } else if (ground && landed_s < splash_s) {
                const double size = 0.15 + 2 * landed_s;
                painter.sprite(ring_, Transform::translation({x, ground->y + 0.1}) * Transform::scaling(size, size / 2),
                               0.7 * (1 - landed_s / splash_s));
            }
        }
    });
}

void AmbientEffects::draw_behind(const Painter& painter, const Bounds& visible, double seconds) const {
    for (const Theme::Weather& weather : weather_) {
        if (weather.parallax <= 1) draw(painter, visible, seconds, weather);
    }
    for (const Theme::Creature& creature : creatures_) draw(painter, visible, seconds, creature);
    for (const Theme::Drip& drip : drips_) draw(painter, visible, seconds, drip);
}

void AmbientEffects::draw_in_front(const Painter& painter, const Bounds& visible, double seconds) const {
    for (const Theme::Weather& weather : weather_) {
        if (weather.parallax > 1) draw(painter, visible, seconds, weather);
    }
}

}  // namespace fox
