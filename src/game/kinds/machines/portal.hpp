#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Portal : FixedKindDefaults {
    static constexpr std::string_view name = "portal";
    static constexpr std::string_view summary =
        "A portal is 1 m wide and 2 m tall. It sends the fox, loose things, enemies and shots to another portal with "
        "their speed. If the two have different angles, the direction is turned by the difference. Nothing is sent "
        "back until it has left the portal that it came out of.";
    static constexpr EventType passed_event{"portal_passed"};
    static constexpr Vec2 size{1, 2};

    struct Config {
        double angle_deg = 90;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.object_id("to", ObjectRole::partner,
                         "The id of the portal that it leads to. Without one, it is only a way out");
        fields.number(
            "angle", config.angle_deg, {-360, 360},
            "The direction from `at` to its top, in degrees: 90 is upright, and 0 lies on the ground to the right");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = size, .angle_rad = radians(config.angle_deg - 90), .touch_area = Shape::box(size)};
    }

    static void tick(const Config& config, State& state, EntityContext& context);
    static void on_touch(const Config& config, State& state, EntityContext& context);
};

}  // namespace fox
