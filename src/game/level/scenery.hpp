#pragma once

#include "core/field_visitor.hpp"
#include "core/material.hpp"
#include "core/math/transform.hpp"

namespace fox {

// A piece of scenery, such as a tree. It may also have a shape that acts as terrain.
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

    // The level reader computes these.
    bool is_ground = false;
    Bounds picture_bounds;  // The area that its picture covers on its layer. It is empty if that is unknown.
    Vec2 parallax{1, 1};    // How far its layer scrolls for each metre that the camera moves.

    // The other layers scroll at speeds of their own, so nothing can stand on them.
    bool is_in_the_world() const { return layer == back || layer == front; }
    Transform transform() const {
        return Transform::from_pose(at, radians(angle_deg)) * Transform::scaling(flip ? -scale : scale, scale);
    }
};

// A rectangle that changes how the camera moves while the hero is inside it.
struct CameraRegion {
    enum class Type { frame, lock, offset };
    enum class Axis { both, x, y };

    Type type = Type::frame;
    Vec2 from;
    Vec2 to;
    Vec2 at;
    Vec2 by;
    Axis axis = Axis::both;
    double view_height_m = 13.5;
    bool whole = false;

    Bounds area() const { return Bounds::between(from, to); }
};

inline constexpr std::array<std::string_view, 3> camera_types{"frame", "lock", "offset"};
inline constexpr std::array<std::string_view, 3> camera_summaries{
    "A frame region keeps the view inside its rectangle. If the rectangle is narrower or shorter than the view, the "
    "view is centred on it in that direction. It can also zoom out to show the rectangle whole.",
    "A lock region holds the middle of the view at a point.",
    "An offset region shifts the view, to show what is above, below or ahead."};

// A polygon that is drawn behind the terrain and has no collision.
struct BackdropPolygon {
    Polyline outline;
    Material material = Material::earth;
};

// The parts of a level that the rules never read. The shapes of props reach the rules as terrain.
struct Scenery {
    std::string time;
    std::string music;         // The music file, if it differs from the theme's.
    bool shows_timer = false;  // Whether the timer is shown, whatever the player's options say.
    std::vector<Prop> props;
    std::vector<BackdropPolygon> backdrops;
    std::vector<CameraRegion> cameras;
};

void describe(FieldVisitor& fields, Prop& prop);
// Lists the fields that the region's type uses.
void describe(FieldVisitor& fields, CameraRegion& region);

}  // namespace fox
