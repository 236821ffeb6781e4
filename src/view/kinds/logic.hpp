#pragma once

#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/logic/plate.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/kinds/logic/switch.hpp"
#include "game/kinds/logic/toggle.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of switches, plates, toggles, checkpoints, goals and signs.
namespace fox::kind_art {

inline KindArt art_for(KindTag<Toggle>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Toggle::name);
    art.effects[events::toggle_flipped] = {assets.sound("toggle"), {ring(assets, 1.4)}};
    return art;
}

inline KindArt art_for(KindTag<Switch>, AssetCollector& assets, const Level& level) {
    const LookRigs<Switch> looks(assets, level, "switch_");
    const Rig& once = assets.rig(Switch::name);
    const Rig& repeating = assets.rig("switch_repeating");
    KindArt art = {[&, looks](const Painter& painter, const EntityPose& pose) {
        const Switch::Config& config = pose.object.config_of<Switch>();
        const double scale = config.size_m / Switch::usual_size_m;
        // The rig stands on the switch's lowest point, so it grows from there.
        const Vec2 foot = pose.centre - up * (config.size_m / 2);
        const Transform grown =
            Transform::translation(foot) * Transform::scaling(scale, scale) * Transform::translation(-foot);
        const Rig* look = looks.of(pose.object);
        draw_rig(look != nullptr ? *look : config.once ? once : repeating, painter.within(grown), pose);
    }};
    art.hides_its_links = [](const LevelObject& one) { return one.config_of<Switch>().look == Switch::Look::duck; };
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

// There are many looks, so only those that the level uses are loaded.
inline KindArt art_for(KindTag<Goal>, AssetCollector& assets, const Level& level) {
    const auto rig_name = [](const LevelObject& goal) -> std::string {
        const Goal::Config& config = goal.config_of<Goal>();
        if (config.secret) return "goal_secret";
        return config.look == 0 ? "goal" : "goal_" + std::string(Goal::looks.at(config.look));
    };
    std::map<std::string, const Rig*> rigs;
    for (const LevelObject& object : level.objects) {
        if (object.spec.is_goal) rigs[rig_name(object)] = &assets.rig(rig_name(object));
    }
    const auto draw = [rigs, rig_name](const Painter& painter, const EntityPose& pose) {
        draw_rig(*rigs.at(rig_name(pose.object)), painter, pose);
    };
    return {draw, KindArt::Depth::behind_ground};
}

inline KindArt art_for(KindTag<Sign>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Sign::name, KindArt::Depth::behind_ground);
    art.effects[Sign::read_event] = {assets.sound("sign"), {}};
    return art;
}

}  // namespace fox::kind_art
