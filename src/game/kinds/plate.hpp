#pragma once

#include "game/kind_defaults.hpp"
#include "game/movables.hpp"
#include "game/streamer.hpp"

namespace fox {

struct Plate : KindDefaults {
    static constexpr std::string_view name = "plate";
    static constexpr std::string_view summary =
        "A pressure plate 1.6 m wide. It works its targets while the hero, an enemy or a loose thing is on it.";

    struct Memory {
        bool on = false;
    };

    static void describe(Fields& fields, Props&) { fields.required().links("targets", "The ids of what it works"); }

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {1.6, 0.15},
                .seating = Seating::leaning,
                .touch_area = Shape::box({1.3, 0.15}),
                .senses_load = true};
    }

    static std::string_view activity(const Memory& memory) { return memory.on ? "on" : "idle"; }

    static void wake(const Props&, Memory& memory, TickContext& context) {
        memory.on = context.state.is_on(context.self.id);
    }

    static void tick(const Props&, Memory& memory, TickContext& context) {
        // At the rim of the hero's reach its load may be put away before it is, so there it stays as it was.
        if (!waking_region(context.state, context.tuning).contains(context.placement.home())) return;
        const auto presses = [&](const Movable& load) { return context.can_reach(load.shape.centre); };
        const bool on =
            context.self.touching_hero || std::ranges::any_of(movables_in(context, context.touch_area()), presses);
        if (on == memory.on) return;
        memory.on = on;
        context.announce(Event::Type::plate_moved);
        if (on) {
            context.state.pressed.insert(context.self.id);
        } else {
            context.state.pressed.erase(context.self.id);
        }
    }
};

}  // namespace fox
