#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Door : KindDefaults {
    static constexpr std::string_view name = "door";
    static constexpr std::string_view summary =
        "A gate 0.8 m thick that slides out of the way, through terrain, while it is worked. Coming down, it stops "
        "flush on the hero or on a crate.";
    static constexpr bool can_be_worked = true;
    static constexpr double width_m = 0.8;

    enum class Opens { upward, downward };
    struct Props {
        double height_m = 4;
        Opens opens = Opens::upward;
        bool inverted = false;
    };
    struct Memory {
        bool started = false;
        bool opening = false;
    };

    static void describe(Fields& fields, Props& props) {
        static constexpr std::array<std::string_view, 2> ways{"up", "down"};
        fields.number("height", props.height_m, {1, 30}, "Of the gate, and of its slide");
        fields.choice("opens", props.opens, ways, "The way it slides");
        describe_inverted(fields, props.inverted);
    }

    // In whole steps. Going down it sinks a little further, so that crates slide over it.
    static Vec2 slide(const Props& props) {
        const double steps = std::ceil(props.height_m / mover_step_m);
        return up * (mover_step_m * (props.opens == Opens::upward ? steps : -steps - 2));
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        const Vec2 size{width_m, props.height_m};
        return {.size = size,
                .body = BodySpec{.shape = Shape::box(size), .mobility = Mobility::driven, .friction = 0},
                .travel = Bounds::between({}, slide(props))};
    }

    static void wake(const Props& props, Memory& memory, TickContext& context) {
        if (std::exchange(memory.started, true)) return;
        memory.opening = context.is_worked() != props.inverted;
        if (memory.opening) context.self.motion.centre += slide(props);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        const bool opening = context.is_worked() != props.inverted;
        if (opening != memory.opening) context.announce(Event::Type::door_moved);
        memory.opening = opening;
        const Vec2 goal = context.placement.centre() + (opening ? slide(props) : Vec2{});
        const double most_m = context.tuning.door.speed_mps * tick_s;
        const double step_m = std::clamp(goal.y - context.self.motion.centre.y - context.self.carry.y, -most_m, most_m);
        // Going up, it lifts what is on it.
        const Obstacles in_the_way{false, step_m < 0, context.self.id,
                                   step_m < 0 ? std::optional(context.hero_shape()) : std::nullopt};
        context.move_stepped(up * step_m, in_the_way);
    }
};

}  // namespace fox
