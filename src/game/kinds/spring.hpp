#pragma once

#include "game/hero_movement.hpp"
#include "game/hero_struggle.hpp"
#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Spring : KindDefaults {
    static constexpr std::string_view name = "spring";
    static constexpr std::string_view summary =
        "1.2 m wide. It throws the hero, enemies and loose things that touch it.";
    static constexpr Shape pad = Shape::box({1, 0.4}, {0, -0.05});

    struct Props {
        double height_m = 6;
        double angle_deg = 90;
    };
    struct Memory {
        int sprung_ticks = 0;
        bool waits_for_hero_to_leave = false;
        Vec2 thrown_from;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("height", props.height_m, {1, 20}, "Of the throw, were it straight up");
        fields.number("angle", props.angle_deg, {0, 180}, "The way it throws: 0 is right, 90 is up");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        return {.size = {1.2, 0.5}, .angle_rad = radians(props.angle_deg - 90), .touch_area = pad};
    }

    static std::string_view activity(const Memory& memory) { return memory.sprung_ticks > 0 ? "sprung" : "idle"; }

    // What it would add to this velocity. Nothing for what it has only just thrown.
    static std::optional<Vec2> kick_for(Vec2 velocity, const Props& props, Memory& memory, const TickContext& context) {
        const Vec2 way = direction(radians(props.angle_deg));
        const double speed = std::sqrt(2 * context.tuning.world.gravity_mps2 * props.height_m);
        const double going = dot(velocity, way);
        if (going > speed / 2) return std::nullopt;
        if (memory.sprung_ticks == 0) context.announce(Event::Type::sprang);
        memory.sprung_ticks = ticks_in(0.4);
        return way * (speed - going);
    }

    // If a wall stops the throw at once, it must not throw him again, or he could never walk off it.
    static bool has_hero_left(const Props& props, const Memory& memory, const TickContext& context) {
        constexpr double least_throw_m = 0.8;
        constexpr double clear_m = 0.5;
        const Vec2 hero = context.state.hero.motion.centre;
        return dot(hero - memory.thrown_from, direction(radians(props.angle_deg))) > least_throw_m ||
               nearest(context.touch_area(), hero).distance > context.tuning.hero.radius_m + clear_m;
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        count_down(memory.sprung_ticks);
        if (memory.waits_for_hero_to_leave && has_hero_left(props, memory, context)) {
            memory.waits_for_hero_to_leave = false;
            memory.thrown_from = {};
        }
        for (const Movable& movable : movables_in(context, context.touch_area())) {
            if (!context.can_reach(movable.shape.centre)) continue;
            if (const auto kick = kick_for(movable.motion().velocity, props, memory, context))
                add_velocity(context, movable, *kick);
        }
    }

    static void touch(const Props& props, Memory& memory, TickContext& context) {
        if (memory.waits_for_hero_to_leave || !machine_may_move_hero(context)) return;
        const Motion& hero = context.state.hero.motion;
        const auto kick = kick_for(hero.velocity, props, memory, context);
        if (!kick) return;
        memory.waits_for_hero_to_leave = true;
        memory.thrown_from = hero.centre;
        throw_hero(context, hero.velocity + *kick);
    }
};

}  // namespace fox
