#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Crusher : KindDefaults {
    static constexpr std::string_view name = "crusher";
    static constexpr std::string_view summary =
        "A crusher is a square block that drops when the fox is anywhere beneath it. It stops on the first thing in "
        "its way, waits half a second, and rises again. The fox can ride on top of it.";
    static constexpr double rise_speed_mps = 3;
    static constexpr double rest_s = 0.5;

    enum class Phase { waiting, dropping, resting, rising };
    struct Config {
        double size_m = 2;
        double speed_mps = 12;
    };
    struct State {
        Phase phase = Phase::waiting;
        int rest_ticks = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("size", config.size_m, {1, 10}, "The length of each side of the block, in metres");
        fields.number("speed", config.speed_mps, {0.01, 60}, "The speed at which it drops, in metres per second");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.size_m, config.size_m};
        return {.size = size, .body = BodySpec{.shape = Shape::box(size), .body_type = BodyType::kinematic}};
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const auto is_beneath = [&](const GameContext& each) {
            const Vec2 to_hero = each.hero.motion.centre - context.feet();
            return each.hero.alive() && to_hero.y < 0 &&
                   std::abs(to_hero.x) < config.size_m / 2 + context.tuning.hero.radius_m;
        };
        if (state.phase == Phase::waiting && context.any_hero(is_beneath)) state.phase = Phase::dropping;
        if (state.phase == Phase::resting && --state.rest_ticks <= 0) state.phase = Phase::rising;
        if (state.phase == Phase::dropping) drop(config, state, context);
        if (state.phase == Phase::rising) rise(config, state, context);
    }

    static void drop(const Config& config, State& state, EntityContext& context) {
        const auto blocker = context.move_stepped(up * (-config.speed_mps * tick_s), {.except = context.self.id});
        if (!blocker && context.feet().y > context.pit_floor_y()) return;
        state = {Phase::resting, ticks_in(rest_s)};
        context.report({events::slammed, context.feet(), up, config.speed_mps});
        if (blocker)
            hit_entity(context, blocker->entity, {HitInfo::Cause::impact, context.feet(), -up, config.speed_mps});
    }

    static void rise(const Config& config, State& state, EntityContext& context) {
        const double step_m = std::min(config.speed_mps, rise_speed_mps) * tick_s;
        const double left_m = context.object.centre().y - context.self.motion.centre.y - context.self.move_remainder.y;
        context.move_stepped(up * std::min(step_m, left_m), {.terrain = false, .bodies = false});
        if (left_m <= step_m) state.phase = Phase::waiting;
    }
};

}  // namespace fox
