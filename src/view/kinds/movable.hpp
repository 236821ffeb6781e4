#pragma once

#include "game/kinds/movable/boulder.hpp"
#include "game/kinds/movable/crate.hpp"
#include "game/kinds/movable/frail_crate.hpp"
#include "game/kinds/movable/keg.hpp"
#include "game/kinds/movable/weight.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the dynamic objects, which the physics moves.
namespace fox::kind_art {

// Box2D keeps bodies a little apart. They are drawn this much larger, so that they seem to touch.
inline constexpr double skin_m = 0.02;

// Draws a sprite that is `sprite_size_m` tall, scaled to the entity's height.
inline void draw_scaled(const Painter& painter, const EntityPose& pose, const Sprite& sprite, double sprite_size_m) {
    const double scale = (pose.object.spec.size.y + skin_m) / sprite_size_m;
    painter.sprite(sprite, pose.centre_transform() * Transform::scaling(scale));
}

inline KindArt art_for(KindTag<Crate>, AssetCollector& assets) {
    const Sprite& small = assets.sprite("things/crate");
    const Sprite& large = assets.sprite("things/crate_large");
    const Sprite& paws = assets.sprite("effects/two_paws");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        const bool is_large = pose.object.spec.size.y > 1.5;
        draw_scaled(painter, pose, is_large ? large : small, is_large ? 2 : 1);
        const bool are_there_two = pose.level.needs_two_players || (!pose.is_thumbnail() && pose.state->second_hero);
        if (pose.object.spec.pushable_by_two && are_there_two) draw_scaled(painter, pose, paws, 2);
    };
    return {.draw = draw, .casts_shadow = true};
}

inline KindArt art_for(KindTag<FrailCrate>, AssetCollector& assets) {
    const auto draw = [&crate = assets.sprite("machines/crate_frail")](const Painter& painter, const EntityPose& pose) {
        draw_scaled(painter, pose, crate, 1);
    };
    return {.draw = draw, .casts_shadow = true};
}

inline KindArt art_for(KindTag<Boulder>, AssetCollector& assets) {
    // These are in the order of Boulder::Look.
    const std::array looks{&assets.sprite("machines/boulder"), &assets.sprite("machines/giant_apple"),
                           &assets.sprite("machines/snowball")};
    const auto draw = [looks](const Painter& painter, const EntityPose& pose) {
        draw_scaled(painter, pose, *looks.at(static_cast<size_t>(pose.object.config_of<Boulder>().look)), 2);
    };
    KindArt art = {.draw = draw, .casts_shadow = true};
    art.effects[Boulder::rumbled_event] = {.sound = assets.sound("rumble"),
                                           .bursts = {dust(assets, 2, 2, 0.9)},
                                           .min_speed_mps = 0,
                                           .loudest_speed_mps = 9};
    return art;
}

inline KindArt art_for(KindTag<Keg>, AssetCollector& assets) {
    const Sprite& barrel = assets.sprite("machines/keg");
    const Sprite& fire = assets.sprite("effects/fire");
    const Sprite& spark = assets.sprite("effects/sparkle");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        constexpr Vec2 fuse_tip{0.14, 0.58};
        if (pose.entity.state.as<Keg::State>().fuse_ticks == 0) return draw_scaled(painter, pose, barrel, 1);
        const double throb = std::sin(pose.activity_s * 50);
        const Painter swelling = painter.within(pose.centre_transform() * Transform::scaling(1.08 + 0.06 * throb));
        swelling.sprite(barrel, Vec2{});
        swelling.sprite(fire, fuse_tip, 0.4 + 0.1 * throb);
        swelling.sprite(spark, Transform::from_pose(fuse_tip, pose.activity_s * 20) * Transform::scaling(1.5));
    };
    KindArt art = {.draw = draw, .casts_shadow = true};
    art.effects[Keg::fuse_lit_event] = {assets.sound("fuse"), {sparkles(assets, 3, 3)}};
    return art;
}

inline KindArt art_for(KindTag<Weight>, AssetCollector& assets) {
    const Sprite& block = assets.sprite("enemies/weight");
    const Sprite& hub = assets.sprite("machines/hub");
    const auto draw_winch = [&](const Painter& painter, const EntityPose& pose) {
        const Vec2 hook = pose.object.at + up * (pose.object.spec.size.y + 0.9);
        const Vec2 ring = pose.centre_transform()(up * (pose.object.spec.size.y / 2));
        draw_rope(painter, {hook, ring});
        painter.sprite(hub, Transform::from_pose(hook, 4 * distance(hook, ring)) * Transform::scaling(1.3));
    };
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        painter.sprite(block, pose.centre_transform());
    };
    KindArt art = {.draw = draw, .casts_shadow = true, .draw_behind = draw_winch};
    art.effects[Weight::dropped_event] = {assets.sound("winch"), {sparkles(assets, 3, 3)}};
    return art;
}

}  // namespace fox::kind_art
