#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Switch : KindDefaults {
    static constexpr std::string_view name = "switch";
    static constexpr std::string_view summary =
        "A bull's-eye 0.8 m across. A shot, a boulder or a blast turns it on for good, which works its targets.";

    struct Memory {
        bool on = false;
    };

    static void describe(Fields& fields, Props&) { fields.required().links("targets", "The ids of what it works"); }

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {0.8, 0.8}, .body = BodySpec{.shape = Shape::circle(0.5), .solidity = Solidity::target}};
    }

    static std::string_view activity(const Memory& memory) { return memory.on ? "on" : "idle"; }

    static void wake(const Props&, Memory& memory, TickContext& context) {
        memory.on = context.state.progress.latched.contains(context.self.id);
    }

    static void hit(const Props&, Memory& memory, TickContext& context, const Blow& blow) {
        // Its body is a little larger than it looks, and can stick through a thin wall or floor.
        if (memory.on || !context.can_reach(blow.at)) return;
        memory.on = true;
        context.state.progress.latched.insert(context.self.id);
        context.announce(Event::Type::switched);
    }
};

}  // namespace fox
