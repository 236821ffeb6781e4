#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Crusher : KindDefaults {
    static constexpr std::string_view name = "crusher";
    static constexpr std::string_view summary =
        "A block that drops when the hero is anywhere beneath it, stops flush on whatever is there, waits half a "
        "second, and rises. It can be ridden.";

    enum class Phase { waiting, dropping, resting, rising };
    struct Props {
        double size_m = 2;
        double speed_mps = 12;
    };
    struct Memory {
        Phase phase = Phase::waiting;
        int rest_ticks = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("size", props.size_m, {1, 10}, "Length of a side");
        fields.number("speed", props.speed_mps, {0.01, 60}, "Of its drop");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        const Vec2 size{props.size_m, props.size_m};
        return {.size = size, .body = BodySpec{.shape = Shape::box(size), .mobility = Mobility::driven}};
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        const Hero& hero = context.state.hero;
        const Vec2 to_hero = hero.motion.centre - context.feet();
        const bool is_beneath =
            hero.alive() && to_hero.y < 0 && std::abs(to_hero.x) < props.size_m / 2 + context.tuning.hero.radius_m;
        if (memory.phase == Phase::waiting && is_beneath) memory.phase = Phase::dropping;
        if (memory.phase == Phase::resting && --memory.rest_ticks <= 0) memory.phase = Phase::rising;
        if (memory.phase == Phase::dropping) drop(props, memory, context);
        if (memory.phase == Phase::rising) rise(props, memory, context);
    }

    static void drop(const Props& props, Memory& memory, TickContext& context) {
        const auto blocker = context.move_stepped(up * (-props.speed_mps * tick_s), {.except = context.self.id});
        if (!blocker && context.feet().y > context.pit_floor_y()) return;
        memory = {Phase::resting, ticks_in(context.tuning.machines.crusher_rest_s)};
        context.report({Event::Type::slammed, context.feet(), up, props.speed_mps});
        if (blocker) strike(context, blocker->thing, {Blow::Cause::impact, context.feet(), -up, props.speed_mps});
    }

    static void rise(const Props& props, Memory& memory, TickContext& context) {
        const double step_m = std::min(props.speed_mps, context.tuning.machines.crusher_rise_mps) * tick_s;
        const double left_m = context.placement.centre().y - context.self.motion.centre.y - context.self.carry.y;
        context.move_stepped(up * std::min(step_m, left_m), {.terrain = false, .bodies = false});
        if (left_m <= step_m) memory.phase = Phase::waiting;
    }
};

}  // namespace fox
