#pragma once

#include "game/hero/hero.hpp"
#include "game/kinds/fluids/liquid.hpp"

namespace fox {

struct Water : Liquid {
    static constexpr std::string_view name = "water";
    static constexpr std::string_view summary =
        "Water fills a rectangle. Let the rectangle overlap the terrain, which hides the overlap. Crates and enemies "
        "float in it, and the fox paddles and can jump out. A fast roll skips on it.";
    static constexpr EventType splashed_event{"water_splashed"};

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments& arguments) {
        EntitySpec spec = Liquid::make_spec(config, arguments);
        spec.supports_hero = true;
        return spec;
    }

    static void on_touch(const Config& config, State&, EntityContext& context) {
        if (is_drained(context)) return;
        Hero& hero = context.hero;
        const bool is_too_strong = std::abs(config.current_mps) >= context.tuning.water.paddle_speed_mps;
        const double current_mps = is_too_strong && !machine_may_move_hero(context) ? 0 : config.current_mps;
        hero.swim = {surface_y(context), current_mps, true};
        const double falling_mps = -hero.motion.velocity.y;
        if (context.just_touched() && falling_mps > least_splash_mps) {
            context.report({splashed_event, {hero.motion.centre.x, hero.swim.surface_y}, up, falling_mps});
        }
    }

    static void tick(const Config& config, State&, EntityContext& context) {
        move_surface(config, context);
        float_bodies(config, context, splashed_event);
    }
};

}  // namespace fox
