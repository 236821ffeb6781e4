#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Goal : FixedKindDefaults {
    static constexpr std::string_view name = "goal";
    static constexpr std::string_view summary =
        "The fox wins the level by touching a goal. It is 1 m wide and 4 m tall.";

    struct State {
        bool reached = false;
    };

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 4}, .touch_area = Shape::box({1, 4}), .is_goal = true};
    }
    static std::string_view activity(const State& state) { return state.reached ? "won" : "idle"; }

    static void on_touch(const Config&, State& state, EntityContext& context) {
        state.reached = true;
        if (context.game.is_won()) return;
        context.game.outcome = Outcome::won;
        context.report({events::won, context.hero.motion.centre});
    }
};

}  // namespace fox
