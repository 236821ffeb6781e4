#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct MeddlingOwl : KindDefaults {
    static constexpr std::string_view name = "meddling_owl";
    static constexpr std::string_view summary =
        "A meddling owl is the villain, outside a fight. He hovers, and cannot hurt or be hurt. When the fox comes "
        "near, or instead when he is activated if anything targets him, he screeches for 0.9 s, activates his own "
        "targets for good and flies away.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType screeched_event{"owl_screeched"};
    static constexpr int screech_ticks = ticks_per_second * 9 / 10;
    static constexpr int flight_ticks = 4 * ticks_per_second;

    enum class Direction { right, left };
    enum class Load { nothing, leaf, cub };

    struct Config {
        double range_m = 9;
        Direction flies = Direction::right;
        Load carries = Load::nothing;
    };
    struct State {
        int ticks = 0;  // The time since he began to screech.
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 2> directions{"right", "left"};
        static constexpr std::array<std::string_view, 3> loads{"nothing", "leaf", "cub"};
        fields.number("range", config.range_m, {1, 35}, "How near the fox must come, in metres");
        fields.choice("flies", config.flies, directions, "The way in which he flies off");
        fields.choice("carries", config.carries, loads, "What he holds in his claws. The fox cannot take it");
        fields.links("targets", "The ids of the objects that he activates for good as he flies off");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {2, 2}, .ground_snap = GroundSnap::as_placed};
    }

    static std::string_view activity(const State& state) {
        if (state.ticks == 0) return "idle";
        return state.ticks < screech_ticks ? "roar" : state.ticks < screech_ticks + flight_ticks ? "flying" : "absent";
    }

    static void on_load(const Config&, State& state, EntityContext& context) {
        if (context.game.is_on(context.self.id)) state.ticks = screech_ticks + flight_ticks;
    }

    // The fox may be fast enough to leave him behind before he has finished.
    static void on_unload(const Config&, State& state, EntityContext& context) {
        if (state.ticks > 0) turn_on_for_good(context, context.self.id);
    }

    static bool is_disturbed(const Config& config, const EntityContext& context) {
        if (!context.object.sources.empty()) return context.is_activated();
        return context.hero_is_in_play() &&
               distance(context.hero.motion.centre, context.self.motion.centre) < config.range_m;
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        constexpr Vec2 acceleration_mps2{9, 3.5};
        Entity& self = context.self;
        if (state.ticks < screech_ticks) self.facing = context.hero.motion.centre.x < self.motion.centre.x ? -1 : 1;
        if (state.ticks == screech_ticks + flight_ticks || (state.ticks == 0 && !is_disturbed(config, context))) return;
        if (++state.ticks == 1) context.report_event(screeched_event);
        if (state.ticks < screech_ticks) return;
        if (state.ticks == screech_ticks) turn_on_for_good(context, self.id);
        self.facing = config.flies == Direction::left ? -1 : 1;
        const double flown_s = (state.ticks - screech_ticks) * tick_s;
        self.motion.centre += Vec2{acceleration_mps2.x * self.facing, acceleration_mps2.y} * (flown_s * tick_s);
    }
};

}  // namespace fox
