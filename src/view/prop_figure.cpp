#include "view/prop_figure.hpp"

#include "view/pose.hpp"

namespace fox {
namespace {

Bounds reach_of(const Rig& rig) {
    constexpr int samples = 16;
    const Rig::Clip& idle = rig.clips.at("idle");
    Bounds reach = Bounds::between({}, {});
    for (int sample = 0; sample < samples; ++sample)
        reach = reach.with(Pose(rig, idle, idle.seconds * sample / samples).bounds());
    return reach;
}

}  // namespace

Bounds bounds_of(const Theme::Prop& look) {
    const Bounds still = look.sprite != nullptr ? look.sprite->bounds() : Bounds{};
    return look.rig != nullptr ? still.with(reach_of(*look.rig)) : still;
}

void PropFigure::draw_still(const Painter& painter) const {
    if (sprite != nullptr) painter.sprite(*sprite, place);
}

void PropFigure::draw_moving(const Painter& painter, double seconds) const {
    // Out of step with its neighbours.
    if (rig != nullptr) Pose(*rig, rig->clips.at("idle"), seconds - place.origin.x * 0.37).draw(painter, place);
}

PropFigure PropCaster::figure_of(const Prop& prop) {
    const auto [entry, is_new] = known_.try_emplace(prop.name);
    PropFigure& figure = entry->second;
    if (is_new) {
        const Theme::Prop& look = art_.theme().props.at(prop.name);
        Tone tone = tone_;
        if (look.glows) tone.light = Tone{}.light;
        figure.sprite = art_.toned(look.sprite, tone);
        figure.rig = art_.toned(look.rig, tone);
        figure.own_bounds = bounds_of({figure.sprite, figure.rig});
    }
    figure.place = prop.place();
    figure.is_ground = prop.is_ground;
    return figure;
}

}  // namespace fox
