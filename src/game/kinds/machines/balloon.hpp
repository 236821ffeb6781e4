#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Balloon : KindDefaults {
    static constexpr std::string_view name = "balloon";
    static constexpr std::string_view summary =
        "A balloon lifts the loose thing or the enemy that it is tied to, and the fox can ride on the load. A shot or "
        "a blast bursts it, and it fills again 3 seconds later. If anything targets it, it is full only while it is "
        "activated.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType burst_event{"balloon_burst"};
    static constexpr EventType filled_event{"balloon_filled"};
    static constexpr double radius_m = 0.8;
    static constexpr double refill_s = 3;

    struct Config {
        double rise_m = 6;
        double speed_mps = 1.5;
        bool inverted = false;
    };
    struct State {
        int burst_ticks = 0;
        bool is_full = true;
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.required().object_id("lifts", ObjectRole::partner,
                                    "The id of the loose thing or the enemy that it is tied to");
        fields.number("rise", config.rise_m, {0, 100}, "The height above `at` at which it stops rising, in metres");
        fields.number("speed", config.speed_mps, {0.2, 8}, "The speed at which it rises, in metres per second");
        describe_inverted(fields, config.inverted);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {2 * radius_m, 2 * radius_m},
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::circle(radius_m), .collision_mode = CollisionMode::shots_only},
                .moves_with_partner = true};
    }

    static std::string_view activity(const State& state) { return state.is_full ? "idle" : "empty"; }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        if (!state.is_full || (!hit.is_shot() && hit.cause != HitInfo::Cause::blast)) return;
        state.burst_ticks = ticks_in(refill_s);
        context.report_event(burst_event);
    }

    // Steers the load's velocity, with a limited force, and holds it level so that it can be stood on.
    static void lift(const Config& config, const EntityContext& context, Entity& load) {
        constexpr double settling_per_s = 3;
        constexpr double most_gravities = 3;
        const EntitySpec& spec = context.level.objects[load.id].spec;
        const double gravity_mps = context.tuning.world.gravity_mps2 * tick_s;
        const Vec2 centre = context.self.motion.centre;
        const bool is_under_a_roof =
            context.level.terrain.touches(Shape::circle(radius_m / 2, centre + up * (radius_m / 2)));
        const double left_m = is_under_a_roof ? 0 : context.object.centre().y + config.rise_m - centre.y;
        const double wanted_mps = std::clamp(settling_per_s * left_m, -config.speed_mps, config.speed_mps);
        const Motion motion = spec.walks ? load.motion : context.world.motion(main_body(load.id));
        const Vec2 change{-motion.velocity.x * settling_per_s * tick_s,
                          std::clamp(wanted_mps - motion.velocity.y + gravity_mps, 0.0, most_gravities * gravity_mps)};
        const Shape shape = spec.body_spec(0).shape.transformed(motion.centre, motion.angle_rad);
        add_velocity(context, {load, main_body(load.id), shape, spec.body_spec(0), spec.walks}, change);
        if (!spec.walks)
            context.world.add_spin(main_body(load.id),
                                   -8 * std::remainder(motion.angle_rad, pi / 2) - motion.spin_radps);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        count_down(state.burst_ticks);
        Entity* load = context.game.find_loaded(context.object.partner);
        const bool is_full = load != nullptr && state.burst_ticks == 0 && context.is_running(config.inverted);
        if (is_full && !state.is_full) context.report_event(filled_event);
        if (std::exchange(state.is_full, is_full) != is_full) context.set_bodiless(!is_full);
        if (load == nullptr) return;
        // The string keeps the length that the level gives it, and stands straight up.
        const double string_m = distance(context.object.centre(), context.level.objects[load->id].centre());
        context.self.motion.centre = load->motion.centre + up * string_m;
        if (!is_full) return;
        context.world.set_position(main_body(context.self.id), context.self.motion.centre);
        if (!load->bodiless && !context.any_hero_holds(load->id)) lift(config, context, *load);
    }
};

}  // namespace fox
