#pragma once

#include "game/kinds/fluids/water.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of water and wind.
namespace fox::kind_art {

inline constexpr Colour deep_water{0x1f86c4, 0.42};
inline constexpr Colour water_tint{0x2f9fd0, 0.33};
inline constexpr Colour wind_tint{0xdff4ff, 0.055};

// Returns the area minus the terrain, as one outline. Terrain winds the other way round, so it makes holes.
inline Polyline area_outside_terrain(const Bounds& area, const Terrain& terrain) {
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

inline KindArt art_for(KindTag<Water>, AssetCollector& assets) {
    const Sprite& surface = *assets.lit(&assets.sprite("machines/water_surface"));
    const Colour deep = multiply_colours(deep_water, assets.time_of_day().near);
    const Colour tint = multiply_colours(water_tint, assets.time_of_day().near);
    const auto draw = [&surface, deep](const Painter& painter, const EntityPose& pose) {
        const Bounds pool = pose.object.initial_bounds();
        painter.fill(corners_of(pool), deep);
        const Bounds strip{{pool.min.x, pool.max.y + surface.bounds().min.y},
                           {pool.max.x, pool.max.y + surface.bounds().max.y}};
        const double drift_m = pose.object.config_of<Water>().current_mps * pose.seconds;
        for (const double ripple_mps : {-0.3, 0.45}) {
            const Vec2 origin{drift_m + ripple_mps * pose.seconds, pool.max.y};
            painter.pattern(
                {.sprite = &surface, .transform = Transform::translation(origin), .region = {corners_of(strip)}});
        }
    };
    const auto tint_swimmers = [tint](const Painter& painter, const EntityPose& pose) {
        if (!pose.object.initial_bounds().overlaps(pose.visible)) return;
        painter.fill(area_outside_terrain(pose.object.initial_bounds().intersection(pose.visible), pose.terrain), tint);
    };
    KindArt art = {.draw = draw, .depth = KindArt::Depth::behind_ground, .draw_in_front = tint_swimmers};
    const ParticleBurst drops{.sprite = &assets.sprite("effects/droplet"),
                              .count = 12,
                              .speed_mps = 13,
                              .fan_deg = 90,
                              .seconds = 0.6,
                              .start_scale = 1.2,
                              .end_scale = 0.7,
                              .gravity_mps2 = 40,
                              .spin_radps = 0,
                              .offset_m = 0.1,
                              .points_ahead = false,
                              .opacity = 1,
                              .behind_ground = true};
    art.effects[Water::splashed_event] = {
        .sound = assets.sound("splash"), .bursts = {drops}, .min_speed_mps = 0, .loudest_speed_mps = 14};
    return art;
}

inline KindArt art_for(KindTag<Wind>, AssetCollector& assets) {
    const Sprite& gust = assets.sprite("machines/gust");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        constexpr double cell_m = 1.5;
        constexpr double gust_s = 0.6;
        const Bounds area = pose.object.initial_bounds();
        if (!pose.entity.state.as<Wind::State>().blowing || !area.overlaps(pose.visible)) return;
        painter.fill(corners_of(area), wind_tint);
        const Wind::Config& config = pose.object.config_of<Wind>();
        const Vec2 heading = direction(radians(config.angle_deg));
        const Bounds shown = area.intersection(pose.visible).moved(-area.min);
        for (auto row = static_cast<int>(shown.min.y / cell_m); row * cell_m < shown.max.y; ++row) {
            for (auto column = static_cast<int>(shown.min.x / cell_m); column * cell_m < shown.max.x; ++column) {
                // Each cell emits one gust after another, each from a new spot.
                const double cycles = pose.seconds / gust_s + Random(hash_of(row, column)).fraction();
                const double progress = cycles - std::floor(cycles);
                Random random(hash_of(row, column, static_cast<int>(cycles)));
                const Vec2 home = area.min + Vec2{column + random.fraction(), row + random.fraction()} * cell_m;
                const Vec2 at = home + heading * ((progress - 0.5) * gust_s * config.speed_mps * 0.6);
                if (!area.contains(home)) continue;
                painter.sprite(gust,
                               Transform::from_pose(at, angle_of(heading)) *
                                   Transform::scaling(1.25, random.chance(0.5) ? 1.2 : -1.2),
                               std::sin(pi * progress));
            }
        }
    };
    return {draw, KindArt::Depth::behind_ground};
}

}  // namespace fox::kind_art
