#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Barrel : FixedKindDefaults {
    static constexpr std::string_view name = "barrel";
    static constexpr std::string_view summary =
        "A barrel is 1.4 m across. It catches the fox when he touches it, and fires him as a ball when Jump is "
        "pressed. Nothing hurts him while he is in it.";
    static constexpr EventType caught_event{"barrel_caught"};
    static constexpr EventType fired_event{"barrel_fired"};
    static constexpr double automatic_delay_s = 0.35;

    struct Config {
        double angle_deg = 60;
        double speed_mps = 22;
        double sweep_deg = 0;
        double period_s = 3;
        bool automatic = false;
    };
    struct State {
        double aim_rad = 0;
        int loaded_ticks = 0;  // The time since it caught the hero, or 0 while it is empty.
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("angle", config.angle_deg, {-360, 360},
                      "The direction in which it fires, in degrees: 0 is right, and 90 is up");
        fields.number("speed", config.speed_mps, {5, 32}, "The speed at which it fires the fox, in metres per second");
        fields.number("sweep", config.sweep_deg, {-180, 180},
                      "How far its aim swings from `angle` and back while the fox is in it, in degrees anticlockwise");
        fields.number("period", config.period_s, {0.5, 20}, "The time that a swing there and back takes, in seconds");
        fields.flag("automatic", config.automatic, "Whether it fires by itself a moment after it has caught the fox");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1.4, 1.4}, .touch_area = Shape::circle(0.7)};
    }

    static std::string_view activity(const State& state) { return state.loaded_ticks > 0 ? "loaded" : "idle"; }
    static void on_load(const Config& config, State& state, EntityContext& context) { aim(config, state, context); }

    // The swing starts when the hero arrives, so the same wait always gives the same shot.
    static void aim(const Config& config, State& state, const EntityContext& context) {
        const double swung = (1 - cosine(2 * pi * state.loaded_ticks * tick_s / config.period_s)) / 2;
        state.aim_rad = context.self.motion.angle_rad + radians(config.angle_deg + config.sweep_deg * swung);
    }

    static bool has_room(const EntityContext& context) {
        return has_room_for(context, Shape::circle(context.tuning.hero.radius_m, context.self.motion.centre),
                            LooseBodies::counted);
    }

    static bool holds(const Hero& hero, EntityId barrel) {
        return hero.mode == HeroMode::in_barrel && hero.barrel == barrel;
    }

    static void hold_or_fire(const Config& config, const State& state, const EntityContext& context) {
        Hero& hero = context.hero;
        if (!holds(hero, context.self.id)) {
            if (hero.barrel == context.self.id && !context.self.touching[hero.player]) hero.barrel = no_entity;
            return;
        }
        // He falls out when the barrel rides into something solid, or something solid moves into it.
        if (!has_room(context)) return fire_hero(context, {});
        hero.motion.centre = context.self.motion.centre;
        if (config.automatic ? hero.mode_ticks < ticks_in(automatic_delay_s) : hero.jump_buffer_ticks == 0) return;
        fire_hero(context, direction(state.aim_rad) * config.speed_mps);
        context.report({fired_event, hero.motion.centre, direction(state.aim_rad), config.speed_mps, context.self.id});
    }

    // It has room for both heroes, so that the second does not fly past it while the first takes aim.
    static void tick(const Config& config, State& state, EntityContext& context) {
        const bool is_loaded =
            context.any_hero([&](const GameContext& each) { return holds(each.hero, context.self.id); });
        state.loaded_ticks = is_loaded ? state.loaded_ticks + 1 : 0;
        aim(config, state, context);
        context.for_each_hero([&](const GameContext& each) { hold_or_fire(config, state, {each, context.self}); });
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        const Hero& hero = context.hero;
        if (hero.barrel == context.self.id || hero.mode == HeroMode::in_barrel || context.game.is_won() ||
            !has_room(context) || !machine_may_move_hero(context))
            return;
        put_hero_in_barrel(context, context.self.id);
        context.report_event(caught_event);
    }
};

}  // namespace fox
