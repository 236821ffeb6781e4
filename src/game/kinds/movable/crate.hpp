#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Crate : KindDefaults {
    static constexpr std::string_view name = "crate";
    static constexpr std::string_view summary =
        "A crate is a loose box that the fox can push, pull, stack and stand on. He can also carry and throw a small "
        "one. A crate that falls hard on the fox costs a "
        "heart, and rests there until the fox walks out from under it. A crate that is pinned by a lift or a door is "
        "smashed.";
    static constexpr double largest_pushable_m = 2;
    static constexpr double largest_pushable_by_two_m = 3;
    static constexpr double largest_carried_m = 1;
    // A shot's own impulse would hardly move even a small crate, so it also gets this share of the shot's speed.
    static constexpr double shot_kick_share = 0.085;

    struct Config {
        double size_m = 1;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("size", config.size_m, {0.5, 6},
                      "The length of each side, in metres. The fox can push and pull a crate whose size is 2 or less, "
                      "and carry one whose size is 1 or less. Two foxes together can push one whose size is 3 or less");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments& context) {
        const Vec2 size{config.size_m, config.size_m};
        // Mass goes with the side, not the area: Box2D's stacks sag when their masses differ widely.
        return {.size = size,
                .ground_snap = GroundSnap::clear,
                .body = BodySpec{.shape = Shape::box(size),
                                 .body_type = BodyType::dynamic,
                                 .mass_kg = context.tuning.crate.mass_kg * config.size_m,
                                 .friction = context.tuning.crate.friction},
                .pushable = config.size_m <= largest_pushable_m,
                .pushable_by_two = config.size_m > largest_pushable_m && config.size_m <= largest_pushable_by_two_m,
                .can_be_carried = config.size_m <= largest_carried_m};
    }

    static void on_hit(const Config& config, State&, EntityContext& context, const HitInfo& hit) {
        if (hit.is_shot() && config.size_m <= largest_carried_m) {
            const BodyId body = main_body(context.self.id);
            context.world.apply_impulse(body,
                                        hit.direction * (shot_kick_share * hit.speed_mps * context.world.mass_kg(body)),
                                        context.self.motion.centre);
        }
        if (hit.cause == HitInfo::Cause::crush) context.destroy(events::splintered);
    }
};

}  // namespace fox
