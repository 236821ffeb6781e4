#include "game/kinds/checkpoint.hpp"
#include "game/kinds/crate.hpp"
#include "game/kinds/door.hpp"
#include "game/kinds/goal.hpp"
#include "game/kinds/sign.hpp"
#include "game/kinds/spikes.hpp"
#include "view/look.hpp"
#include "view/pose.hpp"

namespace fox {
namespace {

using Depth = Look::Depth;

const Rig::Clip* find_clip(const Rig& rig, std::string_view name) {
    const auto found = rig.clips.find(name);
    return found == rig.clips.end() ? nullptr : &found->second;
}

void draw_rig(const Rig& rig, const Painter& painter, const Posed& posed) {
    constexpr double walk_cycle_m = 0.7;
    const Thing& thing = posed.thing;
    const Rig::Clip* named = find_clip(rig, posed.placement.kind->activity(thing));
    const Rig::Clip& clip = named != nullptr ? *named : rig.clips.at("idle");
    // Out of step with its neighbours, as a wave along the level.
    double seconds = clip.loop ? posed.seconds - posed.placement.at.x * 0.2 : posed.activity_s;
    Transform place = posed.about_foot();
    if (posed.placement.blueprint.walks) {
        if (thing.footing.speed_mps != 0) seconds = posed.centre.x * thing.facing / walk_cycle_m * clip.seconds;
        place = Transform::placing(posed.centre, angle_of(thing.footing.tangent())) *
                Transform::moving(up * (-posed.placement.blueprint.size.y / 2)) * Transform::scaling(thing.facing, 1);
    }
    Pose(rig, clip, seconds).draw(painter, place);
}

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

Look crate(ArtPicker& art) {
    const Sprite& small = art.sprite("things/crate");
    const Sprite& large = art.sprite("things/crate_large");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        // Box2D keeps bodies a little apart; drawn this much larger, they touch.
        const double size_m = posed.placement.props_of<Crate>().size_m + 0.02;
        const bool is_large = size_m > 1.5;
        painter.sprite(is_large ? large : small,
                       posed.about_centre() * Transform::scaling(is_large ? size_m / 2 : size_m));
    };
    return {.draw = draw, .casts_shadow = true};
}

Look spikes(ArtPicker& art) {
    const Sprite& sprite = art.sprite("things/spikes");
    return {[&](const Painter& painter, const Posed& posed) {
        const double width_m = posed.placement.props_of<Spikes>().width_m;
        const int count = std::max(1, static_cast<int>(std::lround(width_m)));
        const Painter row = painter.within(posed.about_foot() * Transform::scaling(width_m / count, 1));
        for (int i = 0; i < count; ++i) row.sprite(sprite, Vec2{i - (count - 1) / 2.0, 0});
    }};
}

Look door(ArtPicker& art) {
    const Sprite& section = art.sprite("things/door");
    const Sprite& end = art.sprite("things/door_end");

    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const Vec2 half = posed.placement.blueprint.size / 2;
        const Painter gate = painter.within(posed.about_centre());
        gate.pattern({.sprite = &section, .region = {corners_of({-half, half})}});
        for (const double side : {-1.0, 1.0}) gate.sprite(end, up * (side * (half.y - 0.12)));
    };
    return {draw, Depth::behind_ground};
}

}  // namespace

Look look_of(const Kind& kind, ArtPicker& art) {
    static const ByName<Look (*)(ArtPicker&)> own_looks{
        {std::string(Checkpoint::name), checkpoint},
        {std::string(Crate::name), crate},
        {std::string(Door::name), door},
        {std::string(Spikes::name), spikes},
    };
    const std::string_view name = kind.name();
    if (const auto own = own_looks.find(name); own != own_looks.end()) return own->second(art);
    return rigged(art, name, name == Sign::name || name == Goal::name ? Depth::behind_ground : Depth::on_ground);
}

}  // namespace fox
