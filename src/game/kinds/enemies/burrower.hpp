#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

struct Burrower : EnemyDefaults {
    static constexpr std::string_view name = "burrower";
    static constexpr std::string_view summary =
        "A burrower follows the fox under a mound of earth, then trembles and bursts out. Shots pass over the mound, "
        "but a roll through the mound defeats it. While it is out, any hit defeats it. It cannot dig in stone, ice or "
        "wood.";
    static constexpr double speed_mps = 3;

    enum class Activity { out, dig, warn, leap };
    using State = TimedEnemyState<Activity>;

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) { return enemy_spec(0.45); }
    static std::string_view activity(const State& state) { return state.clip_name({"out", "walk", "warn", "leap"}); }

    static bool is_on_earth(const GroundContact& ground) {
        return ground.grounded && ground.material == Material::earth;
    }

    static void dig(State& state, const EntityContext& context) {
        const Entity& self = context.self;
        if (!sees_hero(context, {9, 4})) return;
        if (std::abs(to_hero(context).x) < 0.8) return state.warn(context);
        face_hero(context);
        const auto ahead = context.level.terrain.ground_below(self.motion.centre + Vec2{0.6 * self.facing, 0.6}, 2);
        if (ahead && ahead->edge->material() == Material::earth) walk_at(context, speed_mps);
    }

    static void tick(const Config&, State& state, EntityContext& context) {
        const GroundContact& ground = context.self.ground;
        walk_at(context, 0);
        const bool is_time_up = state.is_time_up();
        if (state.activity == Activity::leap) {
            if (ground.grounded) state.begin(Activity::out, 1.2);
        } else if (!is_on_earth(ground)) {
            state.activity = Activity::out;
        } else if (state.activity == Activity::dig) {
            dig(state, context);
        } else if (is_time_up && state.activity == Activity::out) {
            state.begin(Activity::dig);
        } else if (is_time_up) {
            leap(context, 2, 0);
            state.begin(Activity::leap);
            context.report_event(events::attacked);
        }
        const bool is_under = state.activity == Activity::dig || state.activity == Activity::warn;
        if (is_under != context.self.bodiless) context.set_bodiless(is_under);
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        if (!context.self.bodiless || classify_hero_contact(context) == HeroContact::bowl) handle_hero_contact(context);
    }
    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo&) { defeat(context); }
};

}  // namespace fox
