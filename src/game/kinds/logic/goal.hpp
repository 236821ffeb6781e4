#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Goal : FixedKindDefaults {
    static constexpr std::string_view name = "goal";
    static constexpr std::string_view summary =
        "The fox wins the level by touching a goal. It is 1 m wide and 4 m tall.";

    // The first look is drawn by the rig `goal`, and each of the others by `goal_` and its name.
    static constexpr auto looks = std::to_array<std::string_view>(
        {"plain", "garden_gate", "kite", "harvest_basket", "high_striker", "weathervane", "moon_lantern", "gong",
         "ferry", "mine_cart", "crystal_heart", "steam_whistle", "trophy", "finish_banner", "windsock", "beacon",
         "great_bell", "telescope", "ice_statue"});

    struct Config {
        size_t look = 0;  // An index into `looks`.
        bool secret = false;
    };
    struct State {
        bool reached = false;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.choice("look", config.look, looks, "How it is drawn. Its picture can be up to 7 m wide and 7 m tall");
        fields.flag("secret", config.secret,
                    "Whether it is a secret exit, which has a look of its own and can open a branch on a pack's map");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 4}, .touch_area = Shape::box({1, 4}), .is_goal = true};
    }
    static std::string_view activity(const State& state) { return state.reached ? "won" : "idle"; }

    static void on_touch(const Config& config, State& state, EntityContext& context) {
        state.reached = true;
        if (context.game.is_won()) return;
        context.game.outcome = Outcome::won;
        context.game.goal_was_secret = config.secret;
        context.report({events::won, context.hero.motion.centre});
    }
};

}  // namespace fox
