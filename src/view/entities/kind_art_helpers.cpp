#include "view/entities/kind_art_helpers.hpp"

#include "view/drawing/painter.hpp"

namespace fox::kind_art {
namespace {

const Rig::Clip* find_clip(const Rig& rig, std::string_view name) {
    const auto found = rig.clips.find(name);
    return found == rig.clips.end() ? nullptr : &found->second;
}

}  // namespace

void draw_rig(const Rig& rig, const Painter& painter, const EntityPose& pose) {
    constexpr double walk_cycle_m = 0.7;
    const Entity& entity = pose.entity;
    const std::string_view activity = pose.object.kind->activity(entity);
    if (activity == "absent" && !pose.shows_absent) return;
    const Rig::Clip* named = find_clip(rig, activity);
    const Rig::Clip& clip = named != nullptr ? *named : rig.clips.at("idle");
    // A looping clip is offset by the object's position, so that neighbours move as a wave and not in step.
    const bool is_ambient = clip.loop && !activity.starts_with("attack");
    double seconds = is_ambient ? pose.seconds - pose.object.at.x * 0.2 : pose.activity_s;
    Transform place = pose.foot_transform();
    if (pose.object.spec.walks) {
        if (activity == "walk" && entity.ground.speed_mps != 0)
            seconds = pose.centre.x * entity.facing / walk_cycle_m * clip.seconds;
        place = Transform::from_pose(pose.centre, angle_of(entity.ground.tangent())) *
                Transform::translation(up * (-pose.object.spec.size.y / 2)) * Transform::scaling(entity.facing, 1);
    }
    RigPose(rig, clip, seconds).draw(painter, place);
}

void draw_slab_rig(const Rig& rig, const Painter& painter, const EntityPose& pose, std::string_view clip,
                   double seconds) {
    const Vec2 size = pose.object.spec.size;
    const Rig::Clip* named = find_clip(rig, clip);
    RigPose(rig, named != nullptr ? *named : rig.clips.at("idle"), seconds)
        .draw(painter,
              pose.centre_transform() * Transform::translation(up * (size.y / 2)) * Transform::scaling(size.x / 4));
}

KindArt rig_art(AssetCollector& assets, std::string_view name, KindArt::Depth depth) {
    const Rig& rig = assets.rig(name);
    const Rig::Clip* defeated = find_clip(rig, "defeated");
    KindArt art{.draw = [&rig](const Painter& painter, const EntityPose& pose) { draw_rig(rig, painter, pose); },
                .depth = depth,
                .casts_shadow = defeated != nullptr};
    const Rig::Clip* last_clip = defeated != nullptr ? defeated : find_clip(rig, "taken");
    if (last_clip == nullptr) return art;
    art.exit.seconds = last_clip->seconds;
    art.exit.draw = [&rig, last_clip](const Painter& painter, const ExitPose& exit) {
        RigPose(rig, *last_clip, exit.seconds)
            .draw(painter, Transform::translation(exit.event.at - up * (exit.object.spec.size.y / 2)) *
                               Transform::scaling(exit.event.direction.x, 1));
    };
    return art;
}

void draw_beam(const Painter& painter, const Sprite& middle, const Sprite& right_end, Vec2 size) {
    painter.pattern({.sprite = &middle, .region = {corners_of(Bounds::around({}, size / 2))}});
    for (const double side : {-1.0, 1.0})
        painter.sprite(right_end, Transform::translation({side * size.x / 2, 0}) * Transform::scaling(side, 1));
}

void draw_rope(const Painter& painter, const Polyline& points, Colour colour, double width_m) {
    painter.line(points, palette::ink.faded(colour.opacity), width_m + 0.05);
    painter.line(points, colour, width_m);
}

void draw_row(const Painter& painter, const Sprite& sprite, double width_m, double opacity) {
    const int count = std::max(1, static_cast<int>(std::lround(width_m)));
    const Painter row = painter.within(Transform::scaling(width_m / count, 1));
    for (int i = 0; i < count; ++i) row.sprite(sprite, Vec2{i - (count - 1) / 2.0, 0}, 1, opacity);
}

}  // namespace fox::kind_art
