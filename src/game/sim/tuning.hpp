#pragma once

#include "core/field_visitor.hpp"
#include "physics/movement/character_controller.hpp"

namespace fox {

// The numbers that set how the game feels. Their values are only in assets/tuning.json, and tuning.cpp describes each.
struct Tuning {
    struct World {
        double gravity_mps2, ground_friction, top_speed_mps, pit_depth_m, wake_distance_m, rest_distance_m;
    };
    struct Walking {
        double steepest_slope_deg, snap_m, corner_nudge_m, fall_speed_mps;
    };
    struct Hero {
        double radius_m, mass_kg, run_speed_mps, ground_acceleration_mps2, air_acceleration_mps2, slowing_mps2, bump_m,
            bump_s;
    };
    struct Jump {
        double height_m, release_gravity, hang_speed_mps, hang_gravity, coyote_s, buffer_s, stomp_height_m;
    };
    struct Health {
        double hearts, mercy_s, stun_s, knockback_mps, gems_per_heart, dying_s;
    };
    struct Pellet {
        double speed_mps, range_m, repeat_s, impulse_ns;
    };
    struct Acorn {
        double speed_mps, angle_deg, high_angle_deg, gravity_mps2, bounce, lifetime_s, repeat_s, run_share, impulse_ns;
    };
    struct Crate {
        double mass_kg, friction, hold_s, acceleration_mps2, push_speed_mps, push_strength, harmful_speed_mps;
    };

    struct Roll {
        double start_speed_mps, end_speed_mps, top_speed_mps, slope_share, climb_share, wall_climb_share, flight_share,
            drag_mps2, brake_mps2, fast_speed_mps, fast_drag_per_s, ceiling_speed_mps, ceiling_drag_mps2,
            smooth_bend_deg, sharpest_bend_deg, air_acceleration_mps2, bowling_speed_mps, punch_kg;
    };
    struct WindUp {
        double least_s, full_s, least_speed_mps, full_speed_mps;
    };
    struct Dive {
        double speed_mps, gravity, flat_deg, slope_range_deg;
    };
    struct Grab {
        double reach_m, carry_speed_mps, carry_jump_m, throw_speed_mps, throw_angle_deg, high_speed_mps, high_angle_deg,
            pull_speed_mps;
    };
    struct Rope {
        double reach_m, climb_speed_mps, pump_mps2, jump_speed_mps;
    };
    struct Water {
        double paddle_speed_mps, hero_drag_per_s, skip_speed_mps, skip_share;
    };
    struct Ice {
        double acceleration_mps2, slowing_mps2, slope_share, top_speed_mps;
    };

    World world{};
    Walking walking{};
    Hero hero{};
    Jump jump{};
    Health health{};
    Pellet pellet{};
    Acorn acorn{};
    Crate crate{};
    Roll roll{};
    WindUp wind_up{};
    Dive dive{};
    Grab grab{};
    Rope rope{};
    Water water{};
    Ice ice{};

    GroundMovementSettings walker_settings(double radius_m) const {
        // The small margin keeps a slope of exactly the limit walkable.
        return {radius_m, cosine(radians(walking.steepest_slope_deg)) - 1e-4, walking.snap_m, walking.corner_nudge_m};
    }
    int hearts() const { return static_cast<int>(health.hearts); }
};

void describe(FieldVisitor& fields, Tuning& tuning);

}  // namespace fox
