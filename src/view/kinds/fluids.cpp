#include "view/kinds/fluids.hpp"

#include "view/entities/wind_picture.hpp"

namespace fox::kind_art {
namespace {

constexpr Colour deep_water{0x1f86c4, 0.42};
constexpr Colour water_tint{0x2f9fd0, 0.33};
constexpr Colour deep_lava{0xc42820};
constexpr Colour lava_tint{0xff5a1c, 0.3};

// Returns the area minus the terrain, as one outline. Terrain winds the other way round, so it makes holes.
Polyline area_outside_terrain(const Bounds& area, const Terrain& terrain) {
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

// Returns the rectangle that a liquid fills, or nothing if it has drained.
std::optional<Bounds> pool_of(const EntityPose& pose) {
    Bounds pool = Bounds::around(pose.centre, pose.object.spec.size / 2);
    pool.max.y += pose.surface_rise_m;
    return pool.size().y < 0.02 ? std::nullopt : std::optional(pool);
}

// The strip is cut off at the bottom of a shallow pool.
void draw_surface(const Painter& painter, const Sprite& surface, const Bounds& pool, double drift_m) {
    const Bounds strip{{pool.min.x, std::max(pool.min.y, pool.max.y + surface.bounds().min.y)},
                       {pool.max.x, pool.max.y + surface.bounds().max.y}};
    painter.pattern({.sprite = &surface,
                     .transform = Transform::translation({drift_m, pool.max.y}),
                     .region = {corners_of(strip)}});
}

KindArt::Draw tint_what_is_in_it(Colour tint) {
    return [tint](const Painter& painter, const EntityPose& pose) {
        if (const auto pool = pool_of(pose); pool && pool->overlaps(pose.visible))
            painter.fill(area_outside_terrain(pool->intersection(pose.visible), pose.terrain), tint);
    };
}

ParticleBurst splash_of(const Sprite& drop) {
    return {.sprite = &drop,
            .count = 12,
            .speed_mps = 13,
            .fan_deg = 90,
            .seconds = 0.6,
            .start_scale = 1.2,
            .end_scale = 0.7,
            .gravity_mps2 = 40,
            .offset_m = 0.1,
            .behind_ground = true};
}

struct LavaSprites {
    const Sprite &surface, &glow, &glow_end, &crust_a, &crust_b, &bubble, &drop;
};

// The glow fades out round each end, and sinks as the last of the lava drains.
void draw_lava_glow(const LavaSprites& sprites, const Painter& painter, const Bounds& pool) {
    const Painter above = painter.within(Transform::translation({pool.centre().x, pool.max.y}) *
                                         Transform::scaling(1, saturate(2 * pool.size().y)));
    const double half_m = pool.size().x / 2 - 0.5;
    above.pattern({.sprite = &sprites.glow,
                   .region = {corners_of({{-half_m, 0}, {half_m, sprites.glow.bounds().max.y}})},
                   .wrap_mode = PatternDraw::WrapMode::continue_edge});
    for (const double side : {-1.0, 1.0}) {
        above.pattern({.sprite = &sprites.glow_end,
                       .transform = Transform::translation({side * half_m, 0}) * Transform::scaling(side, 1),
                       .region = {corners_of(
                           Bounds::between({side * half_m, 0}, {side * (half_m + 1), sprites.glow.bounds().max.y}))},
                       .wrap_mode = PatternDraw::WrapMode::continue_edge});
    }
}

// Plates of crust drift with the current. They fade at the pool's edges, which they would otherwise cross.
void draw_crust(const LavaSprites& sprites, const Painter& painter, const EntityPose& pose, const Bounds& pool,
                double drift_m) {
    constexpr Vec2 cell{2.3, 1.1};
    const Bounds shown = pool.intersection(pose.visible.grown(2));
    for (int row = static_cast<int>((pool.max.y - shown.max.y) / cell.y); pool.max.y - row * cell.y > shown.min.y;
         ++row) {
        const double shift_m = drift_m + 0.12 * pose.seconds * (row % 2 == 0 ? 1 : -1) + 1.1 * row;
        for (int column = static_cast<int>(std::floor((shown.min.x - shift_m) / cell.x));
             column * cell.x + shift_m < shown.max.x; ++column) {
            Random random(hash_of(column, row));
            const Vec2 at{(column + random.between(0.25, 0.75)) * cell.x + shift_m,
                          pool.max.y - row * cell.y - random.between(0.3, 0.6)};
            const double room_m =
                std::min({at.x - pool.min.x - 0.6, pool.max.x - at.x - 0.6, at.y - pool.min.y - 0.25});
            const double scale = random.between(0.6, 1.1);
            painter.sprite(random.chance(0.5) ? sprites.crust_a : sprites.crust_b, at, scale,
                           saturate(4 * room_m) * std::max(0.35, 1 - 0.3 * row));
        }
    }
}

// Each bubble swells out of the surface and bursts, and a spark then rises from it.
void draw_bubbles(const LavaSprites& sprites, const Painter& painter, const EntityPose& pose, const Bounds& pool) {
    constexpr double every_m = 1.3;
    constexpr double bursts_at = 0.55;
    const Bounds shown = pool.intersection(pose.visible.grown(2));
    for (int slot = static_cast<int>(std::floor(shown.min.x / every_m)); slot * every_m < shown.max.x; ++slot) {
        Random rhythm(hash_of(slot));
        const double period_s = rhythm.between(1.8, 3);
        const double cycles = pose.seconds / period_s + rhythm.fraction();
        Random random(hash_of(slot, static_cast<int>(cycles)));
        const Vec2 at{(slot + random.fraction()) * every_m, pool.max.y};
        if (at.x < pool.min.x + 0.3 || at.x > pool.max.x - 0.3) continue;
        const double phase = cycles - std::floor(cycles);
        const double size = random.between(0.8, 1.4) * saturate(3 * pool.size().y);
        if (phase < bursts_at) {
            painter.sprite(sprites.bubble, at + up * (0.16 * phase / bursts_at),
                           size * mix(0.4, 1.0, phase / bursts_at));
        } else {
            const double flown = (phase - bursts_at) / (1 - bursts_at);
            painter.sprite(sprites.drop, at + Vec2{random.between(-0.4, 0.4), 1.5 * (2 - flown)} * flown * 0.8,
                           0.8 - 0.5 * flown, 1 - flown * flown);
        }
    }
}

}  // namespace

KindArt art_for(KindTag<Water> /*kind*/, AssetCollector& assets) {
    const Sprite& surface = *assets.lit(&assets.sprite("machines/water_surface"));
    const Colour deep = multiply_colours(deep_water, assets.time_of_day().near);
    const auto draw = [&surface, deep](const Painter& painter, const EntityPose& pose) {
        const auto pool = pool_of(pose);
        if (!pool) return;
        painter.fill(corners_of(*pool), deep);
        for (const double ripple_mps : {-0.3, 0.45})
            draw_surface(painter, surface, *pool,
                         (pose.object.config_of<Water>().current_mps + ripple_mps) * pose.seconds);
    };
    KindArt art = {.draw = draw,
                   .depth = KindArt::Depth::behind_ground,
                   .draw_in_front = tint_what_is_in_it(multiply_colours(water_tint, assets.time_of_day().near))};
    art.link_socket = KindArt::LinkSocket::top;
    art.effects[Water::splashed_event] = {.sound = assets.sound("splash"),
                                          .bursts = {splash_of(assets.sprite("effects/droplet"))},
                                          .loudest_speed_mps = 14};
    return art;
}

// Lava makes its own light, so the time of day does not tint it.
KindArt art_for(KindTag<Lava> /*kind*/, AssetCollector& assets) {
    const LavaSprites sprites{assets.sprite("lava/surface"),  assets.sprite("lava/glow"),
                              assets.sprite("lava/glow_end"), assets.sprite("lava/crust_a"),
                              assets.sprite("lava/crust_b"),  assets.sprite("lava/bubble"),
                              assets.sprite("lava/drop")};
    const auto draw = [sprites](const Painter& painter, const EntityPose& pose) {
        const auto pool = pool_of(pose);
        if (!pool) return;
        const double drift_m = pose.object.config_of<Lava>().current_mps * pose.seconds;
        draw_lava_glow(sprites, painter, *pool);
        draw_bubbles(sprites, painter, pose, *pool);
        painter.fill(corners_of(*pool), deep_lava);
        draw_surface(painter, sprites.surface, *pool, drift_m + 0.2 * pose.seconds);
        draw_crust(sprites, painter, pose, *pool, drift_m);
    };
    KindArt art = {
        .draw = draw, .depth = KindArt::Depth::behind_ground, .draw_in_front = tint_what_is_in_it(lava_tint)};
    art.link_socket = KindArt::LinkSocket::top;
    const ParticleBurst smoke{.sprite = &assets.sprite("effects/smoke"),
                              .count = 4,
                              .speed_mps = 4,
                              .fan_deg = 70,
                              .seconds = 0.9,
                              .start_scale = 0.5,
                              .end_scale = 1.4,
                              .gravity_mps2 = -8,
                              .spin_radps = 2,
                              .opacity = 0.6};
    art.effects[Lava::splashed_event] = {assets.sound("lava_splash"), {splash_of(sprites.drop), smoke}};
    return art;
}

KindArt art_for(KindTag<Wind> /*kind*/, AssetCollector& assets, const Level& level) {
    // Gusts that blow left and right have different tints, so that opposed winds can be told apart at a glance.
    const Sprite& gust = assets.sprite("machines/gust");
    const std::array gusts{assets.filtered(&gust, {Colour{0xb4c0ff}}), &gust,
                           assets.filtered(&gust, {Colour{0xffeeb4}})};
    const bool has_horns = std::ranges::any_of(level.objects, [](const LevelObject& object) {
        return object.kind->name() == Wind::name && object.config_of<Wind>().horn_scale > 0;
    });
    const Sprite* horn = has_horns ? &assets.sprite("peaks/wind_horn") : nullptr;
    const auto draw = [gusts, horn, silent_horn = assets.filtered(horn, {Colour{0x70789c}})](const Painter& painter,
                                                                                             const EntityPose& pose) {
        const bool blows = pose.entity.state.as<Wind::State>().blowing;
        const Wind::Config& config = pose.object.config_of<Wind>();
        const WindPicture wind{Bounds::around(pose.centre, pose.object.spec.size / 2),
                               direction(radians(config.angle_deg)), config.speed_mps};
        if (blows) draw_wind(painter, pose.visible, wind, *gusts.at(1 + std::lround(wind.heading.x)), pose.seconds);
        const double swell = blows ? 1.06 + 0.06 * std::sin(9 * pose.seconds) : 0.85;
        if (config.horn_scale > 0)
            draw_wind_horn(painter, wind, blows ? *horn : *silent_horn, config.horn_scale * swell);
    };
    return {draw, KindArt::Depth::behind_ground};
}

}  // namespace fox::kind_art
