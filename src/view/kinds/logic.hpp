#pragma once

#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/logic/plate.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/kinds/logic/switch.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of switches, plates, doors, checkpoints, goals and signs.
namespace fox::kind_art {

inline KindArt art_for(KindTag<Door>, AssetCollector& assets) {
    const Sprite& section = assets.sprite("things/door");
    const Sprite& end = assets.sprite("things/door_end");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        const Vec2 half = pose.object.spec.size / 2;
        const Painter gate = painter.within(pose.centre_transform());
        gate.pattern({.sprite = &section, .region = {corners_of({-half, half})}});
        for (const double side : {-1.0, 1.0}) gate.sprite(end, up * (side * (half.y - 0.12)));
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.effects[Door::toggled_event] = with_shake({assets.sound("door"), {dust(assets, 6, 4, 1, 360)}}, 0.04);
    return art;
}

inline KindArt art_for(KindTag<Switch>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Switch::name);
    art.effects[Switch::turned_on_event] = {assets.sound("switch"), {ring(assets, 2.2), sparkles(assets, 8, 6)}};
    return art;
}

inline KindArt art_for(KindTag<Plate>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Plate::name);
    art.effects[Plate::moved_event] = {assets.sound("plate"), {}};
    return art;
}

inline KindArt art_for(KindTag<Checkpoint>, AssetCollector& assets) {
    const Rig& rig = assets.rig(Checkpoint::name);
    const Rig::Clip& raise = assets.clip(rig, "raise");
    const Rig::Clip& lit = assets.clip(rig, "lit");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        if (!pose.entity.state.as<Checkpoint::State>().lit) return draw_rig(rig, painter, pose);
        const double waving_s = pose.activity_s - raise.seconds;
        (waving_s < 0 ? RigPose(rig, raise, pose.activity_s) : RigPose(rig, lit, waving_s))
            .draw(painter, pose.foot_transform());
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.effects[Checkpoint::reached_event] = jingle(assets.sound("checkpoint"), {sparkles(assets, 12, 7)});
    return art;
}

inline KindArt art_for(KindTag<Goal>, AssetCollector& assets) {
    return rig_art(assets, Goal::name, KindArt::Depth::behind_ground);
}

inline KindArt art_for(KindTag<Sign>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Sign::name, KindArt::Depth::behind_ground);
    art.effects[Sign::read_event] = {assets.sound("sign"), {}};
    return art;
}

}  // namespace fox::kind_art
