#include "view/scenery/prop_drawable.hpp"

#include "view/drawing/rig_pose.hpp"

namespace fox {
namespace {

Bounds idle_bounds(const Rig& rig) {
    constexpr int samples = 16;
    const Rig::Clip& idle = rig.clips.at("idle");
    Bounds reach = Bounds::between({}, {});
    for (int sample = 0; sample < samples; ++sample)
        reach = reach.with(RigPose(rig, idle, idle.seconds * sample / samples).bounds());
    return reach;
}

}  // namespace

Bounds prop_bounds(const Theme::Prop& art) {
    const Bounds still = art.sprite != nullptr ? art.sprite->bounds() : Bounds{};
    return art.rig != nullptr ? still.with(idle_bounds(*art.rig)) : still;
}

ImageAdjustments outdoor_filter(const AssetCollector& assets) {
    const Theme::TimeOfDay& time = assets.time_of_day();
    return {time.near, time.prop_haze.value_or(multiply_colours(assets.theme().prop_haze, time.near)), 0,
            time.prop_tones};
}

ImageAdjustments indoor_filter(const AssetCollector& assets, Material backdrop) {
    const Theme::TimeOfDay& time = assets.time_of_day();
    const Colour haze = assets.landscape().backdrop_ground(backdrop).backdrop_haze;
    return {time.near, multiply_colours(haze, time.near), 0, time.prop_tones};
}

ImageAdjustments decoration_filter(const Theme::Prop& art, const ImageAdjustments& surroundings) {
    constexpr double glowing_haze_share = 0.4;
    return art.glows ? ImageAdjustments{.haze = surroundings.haze.faded(glowing_haze_share)} : surroundings;
}

void PropDrawable::draw_still(const Painter& painter) const {
    if (sprite != nullptr) painter.sprite(*sprite, place);
}

void PropDrawable::draw_moving(const Painter& painter, double seconds) const {
    // The offset keeps the prop out of step with its neighbours.
    if (rig != nullptr) RigPose(*rig, rig->clips.at("idle"), seconds - place.origin.x * 0.37).draw(painter, place);
}

PropDrawable PropDrawableFactory::make_drawable(const Prop& prop) {
    const auto [entry, is_new] = by_name_.try_emplace(prop.name);
    PropDrawable& drawable = entry->second;
    if (is_new) {
        const Theme::Prop& art = assets_.theme().props.at(prop.name);
        ImageAdjustments filter = filter_;
        if (art.glows) filter.light = ImageAdjustments{}.light;
        if (art.glows || art.is_custom) filter.tones.clear();
        drawable.sprite = assets_.filtered(art.sprite, filter);
        drawable.rig = assets_.filtered(art.rig, filter);
        drawable.local_bounds = prop_bounds({drawable.sprite, drawable.rig});
    }
    drawable.place = prop.transform();
    drawable.is_ground = prop.is_ground;
    return drawable;
}

}  // namespace fox
