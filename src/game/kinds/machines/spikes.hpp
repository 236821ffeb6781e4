#pragma once

#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Spikes : FixedKindDefaults {
    static constexpr std::string_view name = "spikes";
    static constexpr std::string_view summary =
        "Spikes kill the fox when they are touched. They are 0.5 m tall, and tilt to match the slope that they stand "
        "on.";

    struct Config {
        double width_m = 1;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.5, 200}, "The length of the row of spikes, in metres");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        // The touch area is smaller than the picture, so that a graze of the tips or the ends is forgiven.
        return {.size = {config.width_m, 0.5},
                .ground_snap = GroundSnap::leaning,
                .touch_area = Shape::box({config.width_m - 0.3, 0.35}, {0, -0.075}),
                .deadly = true};
    }

    static void on_touch(const Config&, State&, EntityContext& context) { kill_hero(context); }
};

}  // namespace fox
