#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Wheel : KindDefaults {
    static constexpr std::string_view name = "wheel";
    static constexpr std::string_view summary =
        "A wheel turns, and carries level platforms round its rim, through any terrain. Its `at` is the bottom of the "
        "rim. If anything targets it, it turns only while it is activated.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType creaked_event{"wheel_creaked"};
    static constexpr double thickness_m = 0.3;

    enum class Look { timber, orrery };

    struct Config {
        double radius_m = 4;
        double platforms = 4;
        double width_m = 2.5;
        double speed_deg_per_s = 30;
        bool one_way = true;
        bool inverted = false;
        Look look = Look::timber;
    };
    struct State {
        int ticks_run = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 2> looks{"timber", "orrery"};
        fields.number("radius", config.radius_m, {1.5, 20}, "The distance from the hub to each platform, in metres");
        fields.number("platforms", config.platforms, {0, 16},
                      "The number of platforms. The first starts at the bottom");
        fields.number("width", config.width_m, {1, 10}, "The width of each platform, in metres");
        fields.number("speed", config.speed_deg_per_s, {-120, 120},
                      "How fast it turns, in degrees a second anticlockwise");
        fields.flag("one_way", config.one_way, "Whether the platforms are solid from above only");
        fields.choice("look", config.look, looks, "How it is drawn. An orrery has a planet under each platform");
        describe_inverted(fields, config.inverted);
    }

    // Returns the centre of a platform, measured from the hub.
    static Vec2 arm(const Config& config, int platform, double turn_rad) {
        return direction(turn_rad + 2 * pi * platform / std::floor(config.platforms) - pi / 2) * config.radius_m;
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const BodySpec slab{.shape = Shape::box({config.width_m, thickness_m}),
                            .body_type = BodyType::kinematic,
                            .collision_mode = config.one_way ? CollisionMode::one_way : CollisionMode::solid,
                            .friction = 1.5};
        const Vec2 overhang{config.width_m / 2, thickness_m / 2};
        EntitySpec wheel{.size = {2 * config.radius_m, 2 * config.radius_m},
                         .ground_snap = GroundSnap::as_placed,
                         .travel = {-overhang, overhang},
                         .turns_riders = true};
        for (int platform = 0; platform < static_cast<int>(config.platforms); ++platform)
            wheel.parts.push_back({slab, arm(config, platform, 0)});
        return wheel;
    }

    static double turn_rad(const Config& config, const State& state) {
        return radians(state.ticks_run * tick_s * config.speed_deg_per_s);
    }

    // A wheel with no source follows the clock, as a lift does.
    static void on_load(const Config& config, State& state, EntityContext& context) {
        if (context.object.sources.empty()) state.ticks_run = std::max(0, context.ticks_since_rebuild() - 1);
        Entity& self = context.self;
        self.motion.angle_rad = turn_rad(config, state);
        for (int platform = 0; platform < std::ssize(self.parts); ++platform)
            self.parts[platform].centre = self.motion.centre + arm(config, platform, self.motion.angle_rad);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        constexpr int creak_ticks = 200;
        if (!context.is_running(config.inverted)) return;
        Entity& self = context.self;
        if (++state.ticks_run % creak_ticks == 0) context.report_event(creaked_event);
        self.motion.angle_rad = turn_rad(config, state);
        for (int platform = 0; platform < std::ssize(self.parts); ++platform)
            context.world.move_kinematic({self.id, platform + 1},
                                         self.motion.centre + arm(config, platform, self.motion.angle_rad));
    }
};

}  // namespace fox
