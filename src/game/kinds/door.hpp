#pragma once

#include "game/kind_of.hpp"

namespace fox {

struct Door : KindDefaults {
    static constexpr std::string_view name = "door";
    static constexpr std::string_view summary = "A gate 0.8 m thick that slides out of the way while it is worked.";
    static constexpr bool can_be_worked = true;
    static constexpr double width_m = 0.8;

    enum class Opens { upward, downward };
    struct Props {
        double height_m = 4;
        Opens opens = Opens::upward;
    };
    struct Memory {
        bool opening = false;
    };

    static void describe(Fields& fields, Props& props) {
        static constexpr std::array<std::string_view, 2> ways{"up", "down"};
        fields.number("height", props.height_m, {1, 30}, "Of the gate, and of its slide");
        fields.choice("opens", props.opens, ways, "The way it slides. It passes through terrain");
    }

    static Vec2 slide(const Props& props) {
        return up * (props.opens == Opens::upward ? props.height_m : -props.height_m);
    }

    static Blueprint blueprint(const Props& props, const Tuning&) {
        const Vec2 size{width_m, props.height_m};
        return {.size = size,
                .body = BodySpec{.shape = Shape::box(size), .mobility = Mobility::driven, .friction = 0},
                .travel = Bounds::between({}, slide(props))};
    }

    static Vec2 resting_place(const Props& props, const TickContext& context) {
        return context.placement.centre() + (context.is_worked() ? slide(props) : Vec2{});
    }

    static void wake(const Props& props, Memory& memory, TickContext& context) {
        memory.opening = context.is_worked();
        context.self.motion.centre = resting_place(props, context);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        if (memory.opening != context.is_worked()) context.announce(Event::Type::door_moved);
        memory.opening = context.is_worked();
        const Vec2 now = context.self.motion.centre;
        const double step_m = context.tuning.door.speed_mps * tick_s;
        context.drive_to({now.x, approach(now.y, resting_place(props, context).y, step_m)});
    }
};

}  // namespace fox
