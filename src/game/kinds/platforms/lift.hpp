#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Lift : KindDefaults {
    static constexpr std::string_view name = "lift";
    static constexpr std::string_view summary =
        "A lift is a slab 0.4 m thick that moves along its path and back without a pause, passing through any terrain. "
        "It carries whatever is on it, and crushes whatever it pins. If a switch, a plate or an enemy targets it, it "
        "moves only while it is activated.";
    static constexpr EventType turned_event{"lift_turned"};
    static constexpr bool can_be_activated = true;
    static constexpr double thickness_m = 0.4;

    enum class Look { slab, bell, span };
    static constexpr std::array<std::string_view, 3> looks{"slab", "bell", "span"};

    struct Config {
        double width_m = 3;
        double speed_mps = 2;
        Polyline path;
        bool one_way = false;
        bool inverted = false;
        Look look = Look::slab;
    };
    struct State {
        int ticks_run = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.5, 30}, "The slab's width, in metres");
        fields.number("speed", config.speed_mps, {0, 20}, "The lift's speed along its path, in metres per second");
        fields.points("path", config.path, 0,
                      "The points that its bottom centre visits after `at`, in the level's coordinates");
        fields.flag("one_way", config.one_way, "Whether it is solid from above only");
        describe_inverted(fields, config.inverted);
        fields.choice("look", config.look, looks, "How it is drawn. Only a slab shows its track");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments& context) {
        const Vec2 size{config.width_m, thickness_m};
        return {.size = size,
                .ground_snap = GroundSnap::as_placed,
                .body = BodySpec{.shape = Shape::box(size),
                                 .body_type = BodyType::kinematic,
                                 .collision_mode = config.one_way ? CollisionMode::one_way : CollisionMode::solid},
                .travel = Bounds::of(config.path).with(context.at).moved(-context.at)};
    }

    static Vec2 centre_after(int ticks, const Config& config, const LevelObject& object) {
        double length_m = 0;
        Vec2 from = object.at;
        for (const Vec2 to : config.path) length_m += distance(std::exchange(from, to), to);
        if (length_m == 0) return object.centre();
        double left_m = length_m - std::abs(length_m - std::fmod(ticks * tick_s * config.speed_mps, 2 * length_m));
        from = object.at;
        for (const Vec2 to : config.path) {
            const double leg_m = std::min(left_m, distance(from, to));
            from += unit_or(to - from, {}) * leg_m;
            left_m -= leg_m;
        }
        return from + up * (thickness_m / 2);
    }

    // A lift with no source follows the clock, so lifts stay in step however long each was unloaded.
    static void on_load(const Config& config, State& state, EntityContext& context) {
        if (context.object.sources.empty()) state.ticks_run = std::max(0, context.ticks_since_rebuild() - 1);
        context.self.motion.centre = centre_after(state.ticks_run, config, context.object);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        if (context.is_running(config.inverted)) ++state.ticks_run;
        Motion& motion = context.self.motion;
        const Vec2 next = centre_after(state.ticks_run, config, context.object);
        const Vec2 velocity = (next - motion.centre) / tick_s;
        if (distance(velocity, motion.velocity) > 0.01) accelerate_riders(config, context, velocity - motion.velocity);
        if (dot(velocity, motion.velocity) < 0) context.report_event(turned_event);
        motion.velocity = velocity;
        context.move_kinematic_to(next);
    }

    // Passes a change of velocity on to the riders. The lift turns in an instant, which friction alone could not do.
    static void accelerate_riders(const Config& config, const EntityContext& context, Vec2 change) {
        const Motion& lift = context.self.motion;
        Bounds load = Bounds::around(lift.centre + up * (thickness_m / 2), {config.width_m / 2, 0.05});
        IdSet taken;
        for (bool grew = true; std::exchange(grew, false);) {
            for (const MovableBody& rider : movables_in(context, Shape::box(load.size(), load.centre()))) {
                const bool rides =
                    rider.shape.centre.y > load.min.y && distance(rider.motion().velocity, lift.velocity) < 0.5;
                if (rider.walks || !rides || taken.contains(rider.entity.id)) continue;
                add_velocity(context, rider, change);
                taken.insert(rider.entity.id);
                load.max.y = std::max(load.max.y, rider.shape.bounds().max.y + 0.05);
                grew = true;
            }
        }
    }
};

}  // namespace fox
