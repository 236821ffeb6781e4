#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Charger : EnemyDefaults {
    static constexpr std::string_view name = "charger";
    static constexpr std::string_view summary =
        "A charger paws the ground when it sees the fox at its own height, and then charges for up to 3 seconds. It "
        "runs off ledges, breaks frail crates, turns on switches and knocks crates along. Hitting a wall leaves it "
        "dazed, and only then can a shot, a stomp or a roll defeat it. A blast, a boulder or being crushed defeats it "
        "at any time.";
    static constexpr double speed_mps = 10;

    enum class Activity { idle, warn, charge, dazed };
    using State = TimedEnemyState<Activity>;
    struct Config {
        double sight_m = 10;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("sight", config.sight_m, {2, 12},
                      "The horizontal distance within which it notices the fox, in metres");
        describe_targets(fields);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(0.6); }
    static std::string_view activity(const State& state) {
        return state.clip_name({"idle", "warn", "charge", "dazed"});
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        (state.activity == Activity::charge ? charge : walk_at)(context,
                                                                state.activity == Activity::charge ? speed_mps : 0);
        if (!state.is_time_up()) return;
        if (state.activity == Activity::warn) {
            state.begin(Activity::charge, 3);
            context.report_event(events::attacked);
        } else if (state.activity != Activity::idle) {
            state.begin(Activity::idle, 0.5);
        } else if (sees_hero(context, {config.sight_m, 1.5})) {
            face_hero(context);
            state.warn(context);
        }
    }

    static void on_wall(const Config&, State& state, EntityContext& context, const WalkResult::Collision& wall) {
        if (state.activity != Activity::charge) return;
        ram(context, wall);
        state.begin(Activity::dazed, 2.5);
    }

    static void on_touch(const Config&, State& state, EntityContext& context) {
        if (state.activity != Activity::dazed) return handle_armoured_contact(context);
        const HeroContact contact = classify_hero_contact(context);
        if (contact == HeroContact::stomp || contact == HeroContact::bowl) handle_hero_contact(context);
    }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        if (state.activity != Activity::dazed && !hit.is_overwhelming()) return deflect(context, hit);
        defeat(context);
    }
};

}  // namespace fox
