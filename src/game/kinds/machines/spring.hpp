#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Spring : FixedKindDefaults {
    static constexpr std::string_view name = "spring";
    static constexpr std::string_view summary =
        "A spring throws the fox, enemies and loose things that touch it. It is 1.2 m wide.";
    static constexpr EventType sprang_event{"spring_sprang"};
    static constexpr Shape pad = Shape::box({1, 0.4}, {0, -0.05});

    struct Config {
        double height_m = 6;
        double angle_deg = 90;
    };
    struct State {
        int sprung_ticks = 0;
        // These have an entry for each player.
        std::array<bool, most_players> waits_for_hero_to_leave{};
        std::array<Vec2, most_players> thrown_from;

        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("height", config.height_m, {1, 20},
                      "The height that its throw would reach if it were aimed straight up, in metres");
        fields.number("angle", config.angle_deg, {0, 180},
                      "The direction in which it throws, in degrees: 0 is right, and 90 is up");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {1.2, 0.5}, .angle_rad = radians(config.angle_deg - 90), .touch_area = pad};
    }

    static std::string_view activity(const State& state) { return state.sprung_ticks > 0 ? "sprung" : "idle"; }

    // It turns with a mover that it rides on.
    static Vec2 way_of(const EntityContext& context) { return turned_left(direction(context.self.motion.angle_rad)); }

    // Returns what the spring adds to this velocity, or nothing for a body that it has only just thrown.
    static std::optional<Vec2> kick_for(Vec2 velocity, const Config& config, State& state,
                                        const EntityContext& context) {
        const Vec2 way = way_of(context);
        const double speed = std::sqrt(2 * context.tuning.world.gravity_mps2 * config.height_m);
        const double going = dot(velocity, way);
        if (going > speed / 2) return std::nullopt;
        if (state.sprung_ticks == 0) context.report_event(sprang_event);
        state.sprung_ticks = ticks_in(0.4);
        return way * (speed - going);
    }

    // If a wall stops the throw at once, the spring must not throw the hero again, or he could never walk off it.
    static bool has_left(Vec2 hero, Vec2 thrown_from, const EntityContext& context) {
        constexpr double least_throw_m = 0.8;
        constexpr double clear_m = 0.5;
        return dot(hero - thrown_from, way_of(context)) > least_throw_m ||
               closest_point(context.touch_area(), hero).distance > context.tuning.hero.radius_m + clear_m;
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        count_down(state.sprung_ticks);
        for (int player = 0; player < context.game.player_count(); ++player) {
            const Vec2 hero = context.game.hero_of(player).motion.centre;
            if (!state.waits_for_hero_to_leave[player] || !has_left(hero, state.thrown_from[player], context)) continue;
            state.waits_for_hero_to_leave[player] = false;
            state.thrown_from[player] = {};
        }
        for (const MovableBody& movable : movables_in(context, context.touch_area())) {
            if (!context.can_reach(movable.shape.centre)) continue;
            if (const auto kick = kick_for(movable.motion().velocity, config, state, context))
                add_velocity(context, movable, *kick);
        }
    }

    static void on_touch(const Config& config, State& state, EntityContext& context) {
        const int player = context.hero.player;
        if (state.waits_for_hero_to_leave[player] || !machine_may_move_hero(context)) return;
        const Motion& hero = context.hero.motion;
        const auto kick = kick_for(hero.velocity, config, state, context);
        if (!kick) return;
        state.waits_for_hero_to_leave[player] = true;
        state.thrown_from[player] = hero.centre;
        throw_hero(context, hero.velocity + *kick);
    }
};

}  // namespace fox
