#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

// What water and lava share: a rectangle whose surface can rise, and in which loose things float.
struct Liquid : FixedKindDefaults {
    static constexpr bool can_be_activated = true;
    static constexpr double least_splash_mps = 4;

    struct Config {
        double width_m = 8;
        double depth_m = 3;
        double current_mps = 0;
        double rise_m = 0;
        double rise_speed_mps = 1;
        bool inverted = false;
    };

    static void describe(FieldVisitor& fields, Config& config);
    static EntitySpec make_spec(const Config& config, const EntitySpecArguments& arguments);

    static double surface_y(const EntityContext& context) { return context.touch_area().bounds().max.y; }
    static bool is_drained(const EntityContext& context) { return context.touch_area().half.y < 0.01; }
    static void move_surface(const Config& config, const EntityContext& context);
    // Lifts and drags what is in the liquid, and reports `splashed` for whatever has just fallen in.
    static void float_bodies(const Config& config, const EntityContext& context, EventType splashed);
};

}  // namespace fox
