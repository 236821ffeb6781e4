#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Character : FixedKindDefaults {
    static constexpr std::string_view name = "character";
    static constexpr std::string_view summary =
        "A character talks while the fox is near. A caged one is rescued by the fox's touch or, if anything targets "
        "it, by being activated. It then activates its own targets for good.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType greeted_event{"character_greeted"};
    static constexpr EventType rescued_event{"character_rescued"};
    static constexpr double rescue_reach_m = 1.3;

    enum class Look { cub, hedgehog, mole };

    struct Config {
        Look look = Look::cub;
        std::string text;
        bool caged = false;
        std::string thanks;
    };
    struct State {
        int talking_ticks = 0;  // The time since the hero came near, or since the rescue.
        bool is_caged = false;
        bool is_rescued = false;
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 3> looks{"cub", "hedgehog", "mole"};
        fields.choice("look", config.look, looks, "Who it is");
        fields.text("text", config.text,
                    "What it says. Each sentence gets a bubble of its own. Buttons are named as on a sign");
        fields.flag("caged", config.caged, "Whether it waits in a cage to be rescued");
        fields.text("thanks", config.thanks, "What it says instead once it has been rescued");
        fields.links("targets", "The ids of the objects that are activated for good when it is rescued");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 1.2}, .touch_area = Shape::box({8, 5}, {0, 1.4}), .fills_its_area = true};
    }

    static std::string_view activity(const State& state) {
        return state.is_caged ? "caged" : state.is_rescued ? "cheer" : state.talking_ticks > 0 ? "talk" : "idle";
    }

    static void on_load(const Config& config, State& state, EntityContext& context) {
        state.is_rescued = config.caged && context.game.is_on(context.self.id);
        state.is_caged = config.caged && !state.is_rescued;
    }

    static void tick(const Config&, State& state, EntityContext& context) {
        const Vec2 hero = context.hero.motion.centre;
        state.talking_ticks = context.self.is_touching_a_hero() ? state.talking_ticks + 1 : 0;
        if (state.talking_ticks == 1) context.report_event(greeted_event);
        if (context.self.is_touching_a_hero()) context.self.facing = hero.x < context.self.motion.centre.x ? -1 : 1;
        if (!state.is_caged) return;
        const bool is_touched = context.self.is_touching_a_hero() &&
                                distance(hero, context.self.motion.centre) < rescue_reach_m && context.can_reach(hero);
        if (context.object.sources.empty() ? !is_touched : !context.is_activated()) return;
        state = {.talking_ticks = 1, .is_rescued = true};
        turn_on_for_good(context, context.self.id);
        context.report_event(rescued_event);
    }
};

}  // namespace fox
