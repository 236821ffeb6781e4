#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Goal : KindDefaults {
    static constexpr std::string_view name = "goal";
    static constexpr std::string_view summary = "1 m wide and 4 m tall. Touching it wins the level.";

    struct Memory {
        bool reached = false;
    };

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {1, 4}, .touch_area = Shape::box({1, 4}), .is_goal = true};
    }
    static std::string_view activity(const Memory& memory) { return memory.reached ? "won" : "idle"; }

    static void touch(const Props&, Memory& memory, TickContext& context) {
        memory.reached = true;
        if (context.state.is_won()) return;
        context.state.outcome = Outcome::won;
        context.report({Event::Type::won, context.state.hero.motion.centre});
    }
};

}  // namespace fox
