#pragma once

#include "game/hero/hero.hpp"
#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Hopper : EnemyDefaults {
    static constexpr std::string_view name = "hopper";
    static constexpr std::string_view summary =
        "A hopper is a rubbery toad that crouches and then hops at the fox. Shots bounce off it. A stomp only flattens "
        "it for a moment, and throws the fox 5.5 m up. A roll defeats it.";
    static constexpr double throw_m = 5.5;

    enum class Activity { idle, warn, hop, flat };
    using State = TimedEnemyState<Activity>;
    struct Config {
        double height_m = 3;
        double reach_m = 3;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("height", config.height_m, {0.5, 8}, "The height of its hop, in metres");
        fields.number("reach", config.reach_m, {0, 8},
                      "The horizontal length of its hop, in metres. It hops on the spot rather than off a ledge");
        describe_targets(fields);
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        EntitySpec toad = enemy_spec(0.45);
        toad.ricochets = true;
        return toad;
    }
    static std::string_view activity(const State& state) { return state.clip_name({"idle", "warn", "hop", "flat"}); }

    static void hop(const Config& config, State& state, const EntityContext& context) {
        const double across_m = context.self.facing * config.reach_m;
        const Vec2 landing = context.self.motion.centre + Vec2{across_m, 1};
        leap(context, config.height_m, context.level.terrain.ground_below(landing, 3) ? across_m : 0);
        state.begin(Activity::hop);
        context.report_event(events::attacked);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        walk_at(context, 0);
        if (!state.is_time_up() || !context.self.ground.grounded) return;
        if (state.activity == Activity::warn) return hop(config, state, context);
        if (state.activity != Activity::idle) return state.begin(Activity::idle, 0.6);
        if (!sees_hero(context, {9, 6})) return;
        face_hero(context);
        state.warn(context);
    }

    static void on_touch(const Config&, State& state, EntityContext& context) {
        const HeroContact contact = classify_hero_contact(context);
        if (contact == HeroContact::stomp) {
            state.begin(Activity::flat, 1.2);
            context.report({events::stomped, context.hero_feet()});
            throw_hero(context,
                       {context.hero.motion.velocity.x, std::sqrt(2 * context.tuning.world.gravity_mps2 * throw_m)});
        } else if (contact == HeroContact::bowl || state.activity != Activity::flat) {
            handle_hero_contact(context);
        }
    }

    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo& hit) {
        if (hit.is_shot()) return deflect(context, hit);
        defeat(context);
    }
};

}  // namespace fox
