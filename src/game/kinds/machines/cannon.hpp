#pragma once

#include "core/math/random.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/sim/shots.hpp"

namespace fox {

struct Cannon : FixedKindDefaults {
    static constexpr std::string_view name = "cannon";
    static constexpr std::string_view summary =
        "A cannon fires shots from 0.5 m above `at`. The shots ignore gravity, bounce without losing speed, and hurt "
        "the fox. If a switch, a plate or an enemy targets it, it fires only while it is activated.";
    static constexpr ShotType shot{.name = "cannon", .bounce = ShotType::Bounce::without_loss, .hits_enemies = true};
    static constexpr EventType fired_event{"cannon_fired"};
    static constexpr bool can_be_activated = true;

    struct Config {
        double angle_deg = 0;
        double spread_deg = 0;
        double speed_mps = 10;
        double rate_per_s = 1;
        double lifetime_s = 3;
        bool inverted = false;
    };
    struct State {
        double loaded = 0;  // The share of the next shot that is ready.
        uint64_t fired = 0;

        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("angle", config.angle_deg, {-360, 360},
                      "The direction in which it fires, in degrees: 0 is right, and 90 is up");
        fields.number("spread", config.spread_deg, {0, 360},
                      "The width of the fan over which its shots scatter, in degrees");
        fields.number("speed", config.speed_mps, {0.1, 1000}, "The speed of its shots, in metres per second");
        fields.number("rate", config.rate_per_s, {0, 10'000}, "The number of shots that it fires each second");
        fields.number("lifetime", config.lifetime_s, {0.01, 600}, "The time for which each shot lasts, in seconds");
        describe_inverted(fields, config.inverted);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return {.size = {1, 1}}; }

    static void tick(const Config& config, State& state, EntityContext& context) {
        if (!context.is_running(config.inverted)) return;
        // A mover can carry it into the ground.
        if (context.object.carrier != no_entity &&
            !context.level.terrain.has_room_for(Shape::circle(0.02, context.self.motion.centre)))
            return;
        constexpr double ready = 1 - 1e-9;  // Adding 1/120 to itself 120 times gives slightly less than 1.
        state.loaded += config.rate_per_s * tick_s;
        const Vec2 from = context.self.motion.centre;
        if (state.loaded >= ready)
            context.report({fired_event, from, direction(context.self.motion.angle_rad + radians(config.angle_deg))});
        while (state.loaded >= ready) {
            state.loaded -= 1;
            const double share = Random(hash_of(context.self.id, state.fired++)).fraction() - 0.5;
            const Vec2 aim =
                direction(context.self.motion.angle_rad + radians(config.angle_deg + config.spread_deg * share));
            if (context.game.shots.size() >= max_shots) continue;
            context.game.shots.push_back({&shot, from, aim * config.speed_mps, ticks_in(config.lifetime_s), {}});
        }
    }
};

}  // namespace fox
