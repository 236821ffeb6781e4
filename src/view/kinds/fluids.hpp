#pragma once

#include "game/kinds/fluids/water.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "view/entities/kind_art_helpers.hpp"
#include "view/entities/wind_picture.hpp"

// The art of water and wind.
namespace fox::kind_art {

inline constexpr Colour deep_water{0x1f86c4, 0.42};
inline constexpr Colour water_tint{0x2f9fd0, 0.33};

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
        if (!pose.entity.state.as<Wind::State>().blowing) return;
        const Wind::Config& config = pose.object.config_of<Wind>();
        const WindPicture wind{pose.object.initial_bounds(), direction(radians(config.angle_deg)), config.speed_mps};
        draw_wind(painter, pose.visible, wind, gust, pose.seconds);
    };
    return {draw, KindArt::Depth::behind_ground};
}

}  // namespace fox::kind_art
