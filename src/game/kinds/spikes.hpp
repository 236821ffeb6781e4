#pragma once

#include "game/hero_health.hpp"
#include "game/kind_defaults.hpp"

namespace fox {

struct Spikes : KindDefaults {
    static constexpr std::string_view name = "spikes";
    static constexpr std::string_view summary =
        "Half a metre tall, and deadly. They lie along the slope they stand on.";

    struct Props {
        double width_m = 1;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {0.5, 200}, "Length of the row");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        // A graze of the tips or the ends is forgiven.
        return {.size = {props.width_m, 0.5},
                .seating = Seating::leaning,
                .touch_area = Shape::box({props.width_m - 0.3, 0.35}, {0, -0.075}),
                .deadly = true};
    }

    static void touch(const Props&, Memory&, TickContext& context) { kill_hero(context); }
};

}  // namespace fox
