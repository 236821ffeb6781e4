#pragma once

#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Ledge : KindDefaults {
    static constexpr std::string_view name = "ledge";
    static constexpr std::string_view summary =
        "A crumbling slab 0.5 m thick. It gives way soon after the hero stands on it or a blast strikes it, and grows "
        "back once its place is clear.";

    enum class Phase { whole, cracking, fallen };
    struct Props {
        double width_m = 2;
        double delay_s = 0.6;
    };
    struct Memory {
        Phase phase = Phase::whole;
        int ticks_left = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {0.5, 30}, "Of the slab");
        fields.number("delay", props.delay_s, {0.05, 10}, "Seconds from the first step to its fall");
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        const Vec2 size{props.width_m, 0.5};
        return {.size = size, .seating = Seating::as_placed, .body = BodySpec{.shape = Shape::box(size)}};
    }

    static std::string_view activity(const Memory& memory) { return memory.phase == Phase::fallen ? "fallen" : "idle"; }

    static void crack(const Props& props, Memory& memory, const TickContext& context) {
        if (memory.phase != Phase::whole) return;
        memory = {Phase::cracking, ticks_in(props.delay_s)};
        context.announce(Event::Type::cracked);
    }

    static void hit(const Props& props, Memory& memory, TickContext& context, const Blow& blow) {
        if (blow.cause == Blow::Cause::blast) crack(props, memory, context);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        if (context.state.hero.footing.body.thing == context.self.id) crack(props, memory, context);
        count_down(memory.ticks_left);
        if (memory.phase == Phase::whole || memory.ticks_left > 0) return;
        if (memory.phase == Phase::cracking) {
            memory = {Phase::fallen, ticks_in(context.tuning.machines.ledge_return_s)};
            context.announce(Event::Type::crumbled);
            return context.set_bodiless(true);
        }
        const Shape place = Shape::box(context.placement.blueprint.size, context.self.motion.centre);
        if (gap(place, context.hero_shape()) == 0 || !movables_in(context, place).empty()) return;
        memory.phase = Phase::whole;
        context.set_bodiless(false);
    }
};

}  // namespace fox
