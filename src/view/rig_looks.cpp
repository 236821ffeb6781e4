#include "game/kinds/bumper.hpp"
#include "game/kinds/checkpoint.hpp"
#include "view/looks.hpp"
#include "view/pose.hpp"

namespace fox::looks {
namespace {

using Depth = Look::Depth;

const Rig::Clip* find_clip(const Rig& rig, std::string_view name) {
    const auto found = rig.clips.find(name);
    return found == rig.clips.end() ? nullptr : &found->second;
}

void draw_rig(const Rig& rig, const Painter& painter, const Posed& posed) {
    constexpr double walk_cycle_m = 0.7;
    const Thing& thing = posed.thing;
    const std::string_view activity = posed.placement.kind->activity(thing);
    if (activity == "absent" && !posed.shows_the_absent) return;
    const Rig::Clip* named = find_clip(rig, activity);
    const Rig::Clip& clip = named != nullptr ? *named : rig.clips.at("idle");
    // Out of step with its neighbours, as a wave along the level.
    const bool is_ambient = clip.loop && !activity.starts_with("attack");
    double seconds = is_ambient ? posed.seconds - posed.placement.at.x * 0.2 : posed.activity_s;
    Transform place = posed.about_foot();
    if (posed.placement.blueprint.walks) {
        if (activity == "walk" && thing.footing.speed_mps != 0)
            seconds = posed.centre.x * thing.facing / walk_cycle_m * clip.seconds;
        place = Transform::placing(posed.centre, angle_of(thing.footing.tangent())) *
                Transform::moving(up * (-posed.placement.blueprint.size.y / 2)) * Transform::scaling(thing.facing, 1);
    }
    Pose(rig, clip, seconds).draw(painter, place);
}

}  // namespace

Look rigged(ArtPicker& art, std::string_view name, Depth depth) {
    const Rig& rig = art.rig(name);
    const Rig::Clip* defeated = find_clip(rig, "defeated");
    return {.draw = [&rig](const Painter& painter, const Posed& posed) { draw_rig(rig, painter, posed); },
            .depth = depth,
            .casts_shadow = defeated != nullptr,
            .rig = &rig,
            .farewell = defeated != nullptr ? defeated : find_clip(rig, "taken")};
}

Look checkpoint(ArtPicker& art) {
    const Rig& rig = art.rig(Checkpoint::name);
    const Rig::Clip& raise = art.clip(rig, "raise");
    const Rig::Clip& lit = art.clip(rig, "lit");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        if (!posed.thing.memory.as<Checkpoint::Memory>().lit) return draw_rig(rig, painter, posed);
        const double waving_s = posed.activity_s - raise.seconds;
        (waving_s < 0 ? Pose(rig, raise, posed.activity_s) : Pose(rig, lit, waving_s))
            .draw(painter, posed.about_foot());
    };
    return {draw, Depth::behind_ground};
}

Look bumper(ArtPicker& art) {
    const Rig& rig = art.rig(Bumper::name);
    return {[&](const Painter& painter, const Posed& posed) {
        const Transform about_foot = Transform::moving(posed.placement.at);
        draw_rig(
            rig,
            painter.within(about_foot * Transform::scaling(posed.placement.blueprint.size.y) * about_foot.inverse()),
            posed);
    }};
}

}  // namespace fox::looks
