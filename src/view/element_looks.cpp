#include "core/random.hpp"
#include "game/kinds/water.hpp"
#include "game/kinds/wind.hpp"
#include "view/looks.hpp"

namespace fox::looks {
namespace {

constexpr Colour deep_water{0x1f86c4, 0.42};
constexpr Colour draught{0xdff4ff, 0.055};
constexpr Colour water_tint{0x2f9fd0, 0.33};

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
    const Sprite& surface = *art.lit(&art.sprite("machines/water_surface"));
    const Colour deep = in_light(deep_water, art.time().near);
    const Colour tint = in_light(water_tint, art.time().near);
    const auto draw = [&surface, deep](const Painter& painter, const Posed& posed) {
        const Bounds pool = posed.placement.home();
        painter.fill(corners_of(pool), deep);
        const Bounds strip{{pool.min.x, pool.max.y + surface.bounds().min.y},
                           {pool.max.x, pool.max.y + surface.bounds().max.y}};
        const double drift_m = posed.placement.props_of<Water>().current_mps * posed.seconds;
        for (const double way : {-0.3, 0.45}) {
            const Vec2 origin{drift_m + way * posed.seconds, pool.max.y};
            painter.pattern({.sprite = &surface, .place = Transform::moving(origin), .region = {corners_of(strip)}});
        }
    };
    const auto tint_swimmers = [tint](const Painter& painter, const Posed& posed) {
        if (!posed.placement.home().overlaps(posed.visible)) return;
        painter.fill(open_part(posed.placement.home().within(posed.visible), posed.terrain), tint);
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
        const Bounds seen = area.within(posed.visible).moved(-area.min);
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
                    Transform::placing(at, angle_of(way)) * Transform::scaling(1.25, random.chance(0.5) ? 1.2 : -1.2),
                    std::sin(pi * life));
            }
        }
    };
    return {draw, Look::Depth::behind_ground};
}

}  // namespace fox::looks
