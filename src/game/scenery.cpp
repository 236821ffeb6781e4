#include "game/scenery.hpp"

namespace fox {

void describe(Fields& fields, Prop& prop) {
    static constexpr std::array<std::string_view, 4> collisions{"theme", "none", "solid", "one_way"};
    fields.required().point("at", prop.at, "Where it meets the ground, or the ceiling if it hangs");
    fields.number("scale", prop.scale, {0.1, 8}, "Times its own size");
    fields.number("angle", prop.angle_deg, {-360, 360}, "Anticlockwise");
    fields.flag("flip", prop.flip, "Mirrors it");
    fields.text("layer", prop.layer,
                R"("back" (the default) is behind the ground and "front" over the hero; or one of the theme's layers)");
    fields.choice("collision", prop.collision, collisions, "Whether it is ground too. By default, as the theme has it");
    fields.points("shape", prop.shape, 2,
                  "In place of the theme's: metres from `at`, before it is turned, scaled or flipped");
}

void describe(Fields& fields, CameraRegion& region) {
    static constexpr std::array<std::string_view, 3> axes{"both", "x", "y"};
    fields.required().point("from", region.from, "A corner of the rectangle in which it holds");
    fields.required().point("to", region.to, "The opposite corner");
    if (region.type == CameraRegion::Type::lock) {
        fields.required().point("at", region.at, "The middle of the view");
        fields.choice("axis", region.axis, axes, "The camera still follows along the other");
    }
    if (region.type == CameraRegion::Type::offset) fields.required().point("by", region.by, "Metres right and up");
}

}  // namespace fox
