#pragma once

#include "game/kinds/platforms/bridge.hpp"
#include "game/kinds/platforms/ledge.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "game/kinds/platforms/rope.hpp"
#include "game/kinds/platforms/seesaw.hpp"
#include "game/kinds/platforms/swing.hpp"
#include "view/entities/kind_art_helpers.hpp"
#include "view/entities/rope_art.hpp"

// The art of the platforms that move or give way.
namespace fox::kind_art {

inline KindArt art_for(KindTag<Lift>, AssetCollector& assets, const Level& level) {
    const LookRigs<Lift> looks(assets, level, "lift_");
    const Sprite& solid = assets.sprite("machines/lift");
    const Sprite& open = assets.sprite("machines/lift_open");
    const Sprite& end = assets.sprite("machines/lift_end");
    const Sprite& hub = assets.sprite("machines/hub");
    const Sprite& pin = assets.sprite("machines/pin");
    const auto draw_track = [&, looks](const Painter& painter, const EntityPose& pose) {
        if (looks.of(pose.object) != nullptr && !pose.shows_absent) return;
        Polyline track = pose.object.config_of<Lift>().path;
        track.insert(track.begin(), pose.object.at);
        for (Vec2& point : track) point.y += Lift::thickness_m / 2;
        draw_rope(painter, track, iron_colour.faded(0.6), 0.04);
        for (const Vec2 point : track) painter.sprite(pin, point);
    };
    const auto draw = [&, looks](const Painter& painter, const EntityPose& pose) {
        if (const Rig* rig = looks.of(pose.object)) {
            const double run_s = pose.entity.state.as<Lift::State>().ticks_run * tick_s;
            return draw_slab_rig(*rig, painter, pose, run_s > 0 ? "moving" : "idle", run_s > 0 ? run_s : pose.seconds);
        }
        const bool one_way = pose.object.config_of<Lift>().one_way;
        draw_beam(painter.within(pose.centre_transform()), one_way ? open : solid, end, pose.object.spec.size);
        painter.sprite(hub, Transform::from_pose(pose.centre, -4 * (pose.centre.x + 0.7 * pose.centre.y)));
    };
    KindArt art = {.draw = draw, .depth = KindArt::Depth::behind_ground, .draw_behind = draw_track};
    art.effects[Lift::turned_event] = {assets.sound("lift"), {}};
    return art;
}

inline KindArt art_for(KindTag<Seesaw>, AssetCollector& assets) {
    const Sprite& plank = assets.sprite("machines/plank");
    const Sprite& end = assets.sprite("machines/plank_end");
    const Sprite& trestle = assets.sprite("machines/trestle");
    const Sprite& pin = assets.sprite("machines/pin");
    return {[&](const Painter& painter, const EntityPose& pose) {
        const Seesaw::Config& config = pose.object.config_of<Seesaw>();
        painter.sprite(trestle, Transform::translation(pose.object.centre()) *
                                    Transform::scaling(std::sqrt(config.height_m), config.height_m));
        draw_beam(painter.within(pose.centre_transform()), plank, end, {config.width_m, Seesaw::thickness_m});
        painter.sprite(pin, pose.centre);
    }};
}

inline KindArt art_for(KindTag<Swing>, AssetCollector& assets) {
    const Sprite& plank = assets.sprite("machines/plank");
    const Sprite& end = assets.sprite("machines/plank_end");
    const Sprite& pin = assets.sprite("machines/pin");
    const auto draw_ropes = [&](const Painter& painter, const EntityPose& pose) {
        for (const JointSpec& rope : pose.object.spec.joints) {
            const Vec2 hook = pose.object.centre() + rope.anchor_a;
            draw_rope(painter, {hook, pose.centre_transform()(rope.anchor_b)});
            painter.sprite(pin, hook);
        }
    };
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        draw_beam(painter.within(pose.centre_transform()), plank, end, pose.object.spec.size);
        for (const JointSpec& rope : pose.object.spec.joints)
            painter.sprite(pin, pose.centre_transform()(rope.anchor_b), 0.7);
    };
    return {.draw = draw, .draw_behind = draw_ropes};
}

inline KindArt art_for(KindTag<Bridge>, AssetCollector& assets) {
    const Sprite& slat = assets.sprite("machines/slat");
    const Sprite& post = assets.sprite("machines/bridge_post");
    const auto draw_rail = [&](const Painter& painter, const EntityPose& pose) {
        constexpr Vec2 rail{0, 0.88};
        const Bridge::Config& config = pose.object.config_of<Bridge>();
        const Vec2 left = pose.object.at - Vec2{0.15, 0};
        const Vec2 right = pose.object.at + Vec2{config.width_m + 0.15, config.rise_m};
        Polyline handrail{left + rail};
        for (size_t part = 0; part < pose.parts.size(); ++part) {
            const Vec2 at = pose.parts[part].origin;
            handrail.push_back(at + rail + up * 0.1);
            if (part % 2 == 1) draw_rope(painter, {at, handrail.back()}, rope_colour, 0.02);
        }
        handrail.push_back(right + rail);
        draw_rope(painter, handrail);
        for (const Vec2 foot : {left, right}) painter.sprite(post, foot);
    };
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        for (size_t part = 0; part < pose.parts.size(); ++part) {
            const double length_m = 2 * pose.object.spec.parts[part].spec.shape.half.x;
            painter.sprite(slat, pose.parts[part] * Transform::scaling(length_m / Bridge::slat_m, 1));
        }
    };
    return {.draw = draw, .draw_behind = draw_rail};
}

inline KindArt art_for(KindTag<Rope>, AssetCollector& assets) {
    return grabbable_rope_art(assets);
}

// A sheet of ice breaks into pieces a metre long, each of which tips up, sinks and fades.
inline void draw_sinking_ice(const Painter& painter, const EntityPose& pose, const Sprite& piece) {
    constexpr double sinking_s = 1.4;
    const double sunk = pose.activity_s / sinking_s;
    if (sunk >= 1) return;
    const double width_m = pose.object.spec.size.x;
    const int count = std::max(1, static_cast<int>(std::lround(width_m)));
    for (int index = 0; index < count; ++index) {
        const double lean = std::sin(2.4 * index + pose.centre.x);
        const Vec2 offset{(index - (count - 1) / 2.0) * width_m / count,
                          (2 + lean) * sunk * (1 - sunk) - 1.5 * sunk * sunk};
        painter.within(Transform::from_pose(pose.centre + offset, 1.3 * lean * std::sqrt(sunk)))
            .sprite(piece, Vec2{}, 1, saturate(3 * (1 - sunk)));
    }
}

inline KindArt art_for(KindTag<Ledge>, AssetCollector& assets) {
    const Sprite& whole = assets.sprite("machines/ledge");
    const Sprite& cracked = assets.sprite("machines/ledge_cracked");
    const Sprite& whole_ice = assets.sprite("machines/thin_ice");
    const Sprite& cracked_ice = assets.sprite("machines/thin_ice_cracked");
    KindArt art = {[&](const Painter& painter, const EntityPose& pose) {
        constexpr double fallen_opacity = 0.18;  // A faint picture shows where a fallen ledge will return.
        const Ledge::Phase phase = pose.entity.state.as<Ledge::State>().phase;
        const bool is_ice = pose.object.config_of<Ledge>().look == Ledge::Look::ice;
        if (is_ice && phase == Ledge::Phase::fallen) return draw_sinking_ice(painter, pose, cracked_ice);
        const bool shakes = phase == Ledge::Phase::cracking;
        const Sprite& sprite = is_ice ? (shakes ? cracked_ice : whole_ice) : (shakes ? cracked : whole);
        const Vec2 shake = shakes ? Vec2{std::sin(pose.seconds * 70), std::sin(pose.seconds * 53)} * 0.03 : Vec2{};
        const double opacity =
            phase == Ledge::Phase::fallen ? fallen_opacity : saturate(fallen_opacity + pose.activity_s * 6);
        draw_row(painter.within(Transform::translation(pose.centre + shake)), sprite, pose.object.spec.size.x, opacity);
    }};
    art.effects[Ledge::cracked_event] = {assets.sound("crack"), {debris(assets, "effects/chip", 3, 4)}};
    return art;
}

}  // namespace fox::kind_art
