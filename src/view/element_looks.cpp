#include "core/random.hpp"
#include "game/kinds/water.hpp"
#include "game/kinds/wind.hpp"
#include "view/looks.hpp"

namespace fox::looks {
namespace {

constexpr Colour deep_water{0x1f86c4, 0.42};
constexpr Colour draught{0xffffff, 0.16};
constexpr Colour water_tint{0x2f9fd0, 0.33};

Bounds shared_part(const Bounds& a, const Bounds& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

// The rectangle less the terrain, as one outline. Terrain winds the other way round, so it makes holes.
Polyline open_part(const Bounds& area, const Terrain& terrain) {
    Polyline outline = corners_of(area);
    outline.push_back(area.min);
    for (const Polyline& solid : terrain.outlines()) {
        const Polyline hole = clipped(solid, area);
        if (hole.empty()) continue;
        outline.insert(outline.end(), hole.begin(), hole.end());
        outline.insert(outline.end(), {hole.front(), area.min});
    }
    return outline;
}

}  // namespace

Look water(ArtPicker& art) {
    const Sprite& surface = art.sprite("machines/water_surface");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const Bounds pool = posed.placement.home();
        painter.fill(corners_of(pool), deep_water);
        const Bounds strip{{pool.min.x, pool.max.y + surface.bounds().min.y},
                           {pool.max.x, pool.max.y + surface.bounds().max.y}};
        const double drift_m = posed.placement.props_of<Water>().current_mps * posed.seconds;
        for (const double way : {-0.3, 0.45}) {
            const Vec2 origin{drift_m + way * posed.seconds, pool.max.y};
            painter.pattern({.sprite = &surface, .place = Transform::moving(origin), .region = {corners_of(strip)}});
        }
    };
    const auto tint_swimmers = [](const Painter& painter, const Posed& posed) {
        if (!posed.placement.home().overlaps(posed.visible)) return;
        painter.fill(open_part(shared_part(posed.placement.home(), posed.visible), posed.terrain), water_tint);
    };
    return {.draw = draw, .depth = Look::Depth::behind_ground, .draw_in_front = tint_swimmers};
}

Look wind(ArtPicker& art) {
    const Sprite& gust = art.sprite("machines/gust");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        constexpr double cell_m = 1.5;
        constexpr double life_s = 0.6;
        const Bounds area = posed.placement.home();
        if (!posed.thing.memory.as<Wind::Memory>().blowing || !area.overlaps(posed.visible)) return;
        painter.fill(corners_of(area), draught);
        const Wind::Props& props = posed.placement.props_of<Wind>();
        const Vec2 way = direction(radians(props.angle_deg));
        const Bounds seen = shared_part(area, posed.visible).moved(-area.min);
        for (auto row = static_cast<int>(seen.min.y / cell_m); row * cell_m < seen.max.y; ++row) {
            for (auto column = static_cast<int>(seen.min.x / cell_m); column * cell_m < seen.max.x; ++column) {
                // Each cell lets off one gust after another, each from a new spot.
                const double lives = posed.seconds / life_s + Random(hash_of(row, column)).fraction();
                const double life = lives - std::floor(lives);
                Random random(hash_of(row, column, static_cast<int>(lives)));
                const Vec2 home = area.min + Vec2{column + random.fraction(), row + random.fraction()} * cell_m;
                const Vec2 at = home + way * ((life - 0.5) * life_s * props.speed_mps * 0.6);
                if (!area.contains(home)) continue;
                painter.sprite(
                    gust,
                    Transform::placing(at, angle_of(way)) * Transform::scaling(0.9, random.chance(0.5) ? 0.7 : -0.7),
                    std::sin(pi * life));
            }
        }
    };
    return {draw, Look::Depth::behind_ground};
}

}  // namespace fox::looks
