#pragma once

#include "game/level.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// A thing at the moment that a frame shows.
struct Posed {
    const Placement& placement;
    const Thing& thing;
    Vec2 centre;
    double angle_rad;
    double seconds;     // Since the level began.
    double activity_s;  // Since its activity changed.
    const Terrain& terrain;
    Bounds visible;
    std::vector<Transform> parts;
    bool shows_the_absent = false;

    Transform about_centre() const { return Transform::placing(centre, angle_rad); }
    Transform about_foot() const { return about_centre() * Transform::moving(up * (-placement.blueprint.size.y / 2)); }
};

// How one kind is drawn.
struct Look {
    enum class Depth { far_behind, behind_ground, on_ground, in_front };
    using Draw = std::function<void(const Painter&, const Posed&)>;

    Draw draw;
    Depth depth = Depth::on_ground;
    bool casts_shadow = false;
    // Further passes: tracks and ropes behind all things, and a tint over the hero.
    Draw draw_behind;
    Draw draw_in_front;
    // Its last moments, if it has a clip for them.
    const Rig* rig = nullptr;
    const Rig::Clip* farewell = nullptr;
};

// A kind with no look of its own in look.cpp plays the rig of its name, and the clip of its activity.
Look look_of(const Kind& kind, ArtPicker& art);

}  // namespace fox
