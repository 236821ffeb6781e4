#pragma once

#include "core/fields.hpp"
#include "core/material.hpp"
#include "core/transform.hpp"

namespace fox {

struct Prop {
    enum class Collision { theme, none, solid, one_way };
    static constexpr std::string_view back = "back";
    static constexpr std::string_view front = "front";

    std::string name;
    Vec2 at;
    double scale = 1;
    double angle_deg = 0;
    bool flip = false;
    std::string layer{back};
    Collision collision = Collision::theme;
    Polyline shape;

    // The reader works these out.
    bool is_ground = false;
    Bounds picture;       // The room that its picture takes on its layer. It is empty if that is not known.
    Vec2 parallax{1, 1};  // How far its layer scrolls for each metre that the camera moves.

    // The other layers scroll at speeds of their own, so nothing can stand on them.
    bool is_in_the_world() const { return layer == back || layer == front; }
    Transform place() const {
        return Transform::placing(at, radians(angle_deg)) * Transform::scaling(flip ? -scale : scale, scale);
    }
};

// Takes a hand in the view while the hero is inside it.
struct CameraRegion {
    enum class Type { frame, lock, offset };
    enum class Axis { both, x, y };

    Type type = Type::frame;
    Vec2 from;
    Vec2 to;
    Vec2 at;
    Vec2 by;
    Axis axis = Axis::both;

    Bounds area() const { return Bounds::between(from, to); }
};

inline constexpr std::array<std::string_view, 3> camera_types{"frame", "lock", "offset"};
inline constexpr std::array<std::string_view, 3> camera_summaries{
    "Keeps the view inside the rectangle, and centred on it where it is the smaller of the two.",
    "Holds the middle of the view at a point.", "Shifts the view, to show what is above, below or ahead."};

struct Backdrop {
    Polyline outline;
    Material material = Material::earth;
};

// What the rules never look at. The shapes of props reach them as terrain.
struct Scenery {
    std::string time;
    std::string music;  // Its file, if it is not the theme's.
    std::vector<Prop> props;
    std::vector<Backdrop> backdrops;
    std::vector<CameraRegion> cameras;
};

void describe(Fields& fields, Prop& prop);
// The fields of a region of its type.
void describe(Fields& fields, CameraRegion& region);

}  // namespace fox
