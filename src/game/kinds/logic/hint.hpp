#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Hint : FixedKindDefaults {
    static constexpr std::string_view name = "hint";
    static constexpr std::string_view summary =
        "A hint is a sign that appears only after the fox has failed near it several times. A failure is a death, a "
        "return to the checkpoint, or a long stay without getting on.";
    static constexpr EventType appeared_event{"hint_appeared"};

    struct Config {
        std::string text;
        double after = 3;
        double radius_m = 15;
        double patience_s = 30;
    };
    struct State {
        int near_ticks = 0;
        bool is_shown = false;
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.text("text", config.text, "The words that it shows. Buttons are named as on a sign");
        fields.number("after", config.after, {1, 100}, "The number of failures after which it appears");
        fields.number("radius", config.radius_m, {2, 35}, "The distance within which a failure counts, in metres");
        fields.number("patience", config.patience_s, {5, 3600},
                      "The time within that distance that counts as one failure, in seconds");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 1.3}, .touch_area = Shape::box({5, 4.5}, {0, 1.4})};
    }

    static std::string_view activity(const State& state) { return state.is_shown ? "idle" : "absent"; }

    static bool is_earned(const Config& config, const EntityContext& context) {
        const auto failures = context.game.failures.find(context.self.id);
        return failures != context.game.failures.end() && failures->second >= config.after;
    }

    static bool is_near(const Config& config, const EntityContext& context, Vec2 point) {
        return distance(point, context.self.motion.centre) < config.radius_m;
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        if (state.is_shown) return;
        if (is_near(config, context, context.hero.motion.centre) && ++state.near_ticks >= ticks_in(config.patience_s)) {
            state.near_ticks = 0;
            ++context.game.failures[context.self.id];
        }
        state.is_shown = is_earned(config, context);
        if (state.is_shown) context.report_event(appeared_event);
    }

    // A fall into a pit ends far below, so the last safe ground counts too.
    static void on_hero_failed(const Config& config, State&, EntityContext& context) {
        if (is_near(config, context, context.hero.motion.centre) ||
            is_near(config, context, context.hero.rescue.next_centre))
            ++context.game.failures[context.self.id];
    }
};

}  // namespace fox
