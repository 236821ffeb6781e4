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
        drawable.sprite = assets_.filtered(art.sprite, filter);
        drawable.rig = assets_.filtered(art.rig, filter);
        drawable.local_bounds = prop_bounds({drawable.sprite, drawable.rig});
    }
    drawable.place = prop.transform();
    drawable.is_ground = prop.is_ground;
    return drawable;
}

}  // namespace fox
