#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct WeakWall : FixedKindDefaults {
    static constexpr std::string_view name = "weak_wall";
    static constexpr std::string_view summary =
        "A weak wall is a cracked block that only a fast roll into its side breaks. The fox keeps his speed. If it has "
        "targets, it stays broken after a death.";
    static constexpr EventType held_event{"weak_wall_held"};
    static constexpr EventType broke_event{"weak_wall_broke"};

    struct Config {
        double width_m = 1;
        double height_m = 4;
        double speed_mps = 12;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.5, 10}, "The block's width, in metres");
        fields.number("height", config.height_m, {1, 30}, "The block's height, in metres");
        fields.number("speed", config.speed_mps, {4, 32},
                      "The lowest speed that breaks it, in metres per second. A run gives 8, and a wind-up nearly 15");
        fields.links("targets", "The ids of the objects that are activated for good when it breaks");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, config.height_m};
        return {.size = size, .body = BodySpec{.shape = Shape::box(size)}};
    }

    static void tick(const Config&, State&, EntityContext& context) {
        if (context.game.is_on(context.self.id)) context.remove();
    }

    static void on_hit(const Config& config, State&, EntityContext& context, const HitInfo& hit) {
        if (hit.cause != HitInfo::Cause::roll) return;
        const bool breaks = hit.speed_mps >= config.speed_mps;
        context.report({breaks ? broke_event : held_event, hit.at, hit.direction, hit.speed_mps, context.self.id});
        if (!breaks) return;
        if (!context.object.targets.empty()) turn_on_for_good(context, context.self.id);
        context.remove();
    }
};

}  // namespace fox
