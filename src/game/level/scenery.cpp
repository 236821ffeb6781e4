#include "game/level/scenery.hpp"

namespace fox {

void describe(FieldVisitor& fields, Prop& prop) {
    static constexpr std::array<std::string_view, 4> collisions{"theme", "none", "solid", "one_way"};
    fields.required().point("at", prop.at, "The point where the prop meets the ground, or the ceiling if it hangs");
    fields.number("scale", prop.scale, {0.1, 8}, "The prop's size, as a multiple of its normal size");
    fields.number("angle", prop.angle_deg, {-360, 360}, "The prop's rotation, in degrees anticlockwise");
    fields.flag("flip", prop.flip, "Whether the prop is mirrored left to right");
    fields.text("layer", prop.layer,
                R"(The layer on which it is drawn: "back" (the default) is behind the ground, and "front" is in )"
                R"(front of the fox. It can also be one of the theme's layers)");
    fields.choice("collision", prop.collision, collisions,
                  "The kind of ground that the prop makes, if any. By default, the theme decides");
    fields.points("shape", prop.shape, 2,
                  "The points of the prop's ground, which replace the theme's shape. They are in metres from `at`, "
                  "before the prop is turned, scaled or flipped");
}

void describe(FieldVisitor& fields, CameraRegion& region) {
    static constexpr std::array<std::string_view, 3> axes{"both", "x", "y"};
    fields.required().point("from", region.from, "One corner of the rectangle in which the region applies");
    fields.required().point("to", region.to, "The opposite corner of the rectangle");
    if (region.type == CameraRegion::Type::lock) {
        fields.required().point("at", region.at, "The point at which the middle of the view is held");
        fields.choice("axis", region.axis, axes,
                      "The axes that are locked. If only one is, the camera still follows the fox along the other");
    }
    if (region.type == CameraRegion::Type::offset)
        fields.required().point(
            "by", region.by,
            "The distance by which the view is shifted, in metres right and up. The height is measured from a view "
            "whose middle is 2.3 m above the ground, but a shift upward never lowers the view");
    if (region.type == CameraRegion::Type::frame)
        fields.flag("whole", region.whole,
                    "Whether the view zooms out until it shows all of the rectangle, and stays at that size. The "
                    "tallest view is 28 m");
    fields.number("view_height", region.view_height_m, {10.5, 28},
                  "The least height of the view, in metres. It is rounded up to 10.5, 13.5, 17.5, 22.5 or 28. Speed "
                  "can still widen the view, unless it is locked on both axes or shows a frame whole");
}

}  // namespace fox
