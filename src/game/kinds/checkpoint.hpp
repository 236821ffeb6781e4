#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Checkpoint : KindDefaults {
    static constexpr std::string_view name = "checkpoint";
    static constexpr std::string_view summary =
        "1 m wide and 4 m tall. After a death the hero returns to the last one he touched.";

    struct Memory {
        bool lit = false;
    };

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {1, 4}, .touch_area = Shape::box({1, 4}), .is_arrival = true};
    }
    static std::string_view activity(const Memory& memory) { return memory.lit ? "lit" : "idle"; }

    static void wake(const Props&, Memory& memory, TickContext& context) {
        memory.lit = context.state.progress.checkpoint == context.self.id;
    }
    static void tick(const Props& props, Memory& memory, TickContext& context) { wake(props, memory, context); }

    static void touch(const Props&, Memory& memory, TickContext& context) {
        // Two that overlap would otherwise take turns on every tick.
        if (memory.lit || !context.just_touched()) return;
        memory.lit = true;
        context.state.progress.checkpoint = context.self.id;
        context.announce(Event::Type::checkpoint_reached);
    }
};

}  // namespace fox
