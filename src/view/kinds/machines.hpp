#pragma once

#include "game/kinds/machines/bumper.hpp"
#include "game/kinds/machines/cannon.hpp"
#include "game/kinds/machines/crusher.hpp"
#include "game/kinds/machines/spikes.hpp"
#include "game/kinds/machines/spring.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the machines that throw, fire at or crush the hero.
namespace fox::kind_art {

inline ShotArt cannon_shot(AssetCollector& assets) {
    const Sprite& ball = assets.sprite("machines/cannon_shot");
    const Sprite& glow = assets.sprite("effects/glow");
    return [&](const Painter& painter, const ShotPose& pose) {
        constexpr double longest_streak_m = 0.45;
        constexpr Colour streak_colour{0xe6c8ff, 0.55};
        const Vec2 streak = unit_or(pose.shot.velocity, {}) * std::min(longest_streak_m, length(pose.shot.moved) * 2);
        painter.line({pose.at - streak, pose.at}, streak_colour.faded(pose.opacity), 0.09);
        painter.sprite(glow, pose.at, 1.1, pose.opacity);  // The glow keeps the shot visible in a dark level.
        painter.sprite(ball, pose.at, 1.4, pose.opacity);
    };
}

inline KindArt art_for(KindTag<Cannon>, AssetCollector& assets) {
    const Sprite& barrel = assets.sprite("machines/cannon_barrel");
    const Sprite& base = assets.sprite("machines/cannon_base");
    KindArt art = {[&](const Painter& painter, const EntityPose& pose) {
        const Cannon::Config& config = pose.object.config_of<Cannon>();
        const auto& [loaded, fired] = pose.entity.state.as<Cannon::State>();
        // The barrel swells before a shot, as a warning, and recoils after it.
        const bool is_slow = config.rate_per_s > 0 && config.rate_per_s <= 5;
        const double swell = is_slow ? 0.2 * smoothstep(1 - (1 - loaded) / config.rate_per_s / 0.4) : 0;
        const double recoil_m = is_slow && fired > 0 ? 0.2 * (1 - smoothstep(loaded / config.rate_per_s / 0.15)) : 0;
        painter.sprite(barrel, Transform::from_pose(pose.centre, radians(config.angle_deg)) *
                                   Transform::translation({-recoil_m, 0}) *
                                   Transform::scaling(1 - swell / 2, 1 + swell));
        painter.sprite(base, pose.foot_transform());
    }};
    art.effects[Cannon::fired_event] = {assets.sound("cannon"),
                                        {{.sprite = &assets.sprite("effects/smoke"),
                                          .count = 1,
                                          .speed_mps = 3,
                                          .fan_deg = 20,
                                          .seconds = 0.3,
                                          .start_scale = 0.3,
                                          .end_scale = 0.7,
                                          .gravity_mps2 = 0,
                                          .spin_radps = 3,
                                          .offset_m = 0.6}}};
    art.shots[&Cannon::shot] = cannon_shot(assets);
    return art;
}

inline KindArt art_for(KindTag<Crusher>, AssetCollector& assets) {
    const Sprite& dozing = assets.sprite("machines/crusher");
    const Sprite& angry = assets.sprite("machines/crusher_angry");
    const Sprite& hub = assets.sprite("machines/hub");
    const auto draw_chain = [&](const Painter& painter, const EntityPose& pose) {
        const Vec2 hook = pose.object.at + up * (pose.object.spec.size.y + 0.3);
        draw_rope(painter, {hook, pose.centre}, iron_colour, 0.1);
        painter.sprite(hub, Transform::from_pose(hook, 4 * pose.centre.y) * Transform::scaling(1.3));
    };
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        const Crusher::Phase phase = pose.entity.state.as<Crusher::State>().phase;
        const bool is_angry = phase == Crusher::Phase::dropping || phase == Crusher::Phase::resting;
        painter.sprite(is_angry ? angry : dozing, pose.centre, pose.object.spec.size.y / 2);
    };
    return {.draw = draw, .casts_shadow = true, .draw_behind = draw_chain};
}

inline KindArt art_for(KindTag<Bumper>, AssetCollector& assets) {
    const Rig& rig = assets.rig(Bumper::name);
    KindArt art = {[&](const Painter& painter, const EntityPose& pose) {
        const Transform at_foot = pose.foot_transform();
        draw_rig(rig, painter.within(at_foot * Transform::scaling(pose.object.spec.size.y) * at_foot.inverse()), pose);
    }};
    art.effects[Bumper::bumped_event] = {assets.sound("bumper"), {ring(assets, 1.8)}};
    return art;
}

inline KindArt art_for(KindTag<Spring>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Spring::name);
    art.effects[Spring::sprang_event] = {assets.sound("spring"), {}};
    return art;
}

inline KindArt art_for(KindTag<Spikes>, AssetCollector& assets) {
    const Sprite& sprite = assets.sprite("things/spikes");
    return {[&](const Painter& painter, const EntityPose& pose) {
        draw_row(painter.within(pose.foot_transform()), sprite, pose.object.spec.size.x);
    }};
}

}  // namespace fox::kind_art
