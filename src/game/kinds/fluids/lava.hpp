#pragma once

#include "game/hero/hero.hpp"
#include "game/kinds/fluids/liquid.hpp"

namespace fox {

struct Lava : Liquid {
    static constexpr std::string_view name = "lava";
    static constexpr std::string_view summary =
        "Lava fills a rectangle, as water does. It kills the fox and enemies, burns frail crates and lights kegs. "
        "Other crates float in it, and make rafts.";
    static constexpr EventType splashed_event{"lava_splashed"};
    // A graze of the surface is forgiven, as a graze of spikes is.
    static constexpr double forgiven_depth_m = 0.1;

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments& arguments) {
        EntitySpec spec = Liquid::make_spec(config, arguments);
        spec.deadly = true;
        return spec;
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        if (is_drained(context) || context.hero_feet().y > surface_y(context) - forgiven_depth_m ||
            !context.hero_is_in_play())
            return;
        context.report({splashed_event,
                        {context.hero.motion.centre.x, surface_y(context)},
                        up,
                        length(context.hero.motion.velocity)});
        kill_hero(context);
    }

    static void tick(const Config& config, State&, EntityContext& context) {
        move_surface(config, context);
        float_bodies(config, context, splashed_event);
        if (is_drained(context)) return;
        for (const MovableBody& movable : movables_in(context, context.touch_area())) {
            if (movable.shape.bounds().min.y < surface_y(context) - forgiven_depth_m)
                hit_entity(context, movable.entity.id, {HitInfo::Cause::lava, movable.shape.centre, up});
        }
    }
};

}  // namespace fox
