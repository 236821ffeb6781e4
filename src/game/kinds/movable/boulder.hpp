#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Boulder : KindDefaults {
    static constexpr std::string_view name = "boulder";
    static constexpr std::string_view summary =
        "A boulder is a round rock that rolls, and sinks in water. When it moves at more than 3.5 m/s, it hurts the "
        "fox, flattens enemies and breaks frail crates. The fox cannot stop it.";
    static constexpr double harmful_speed_mps = 3.5;
    static constexpr double kg_per_m_of_radius = 500;
    static constexpr EventType rumbled_event{"boulder_rumbled"};
    static constexpr double largest_pushable_m = 1.25;
    static constexpr double reach_m = 0.08;

    enum class Look { stone, apple, snowball };

    struct Config {
        double radius_m = 1;
        Look look = Look::stone;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 3> looks{"stone", "apple", "snowball"};
        fields.number("radius", config.radius_m, {0.4, 4},
                      "The boulder's radius, in metres. The fox can push a boulder whose radius is 1.25 or less");
        fields.choice("look", config.look, looks, "How it is drawn. Every look is as heavy as a stone");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {2 * config.radius_m, 2 * config.radius_m},
                .ground_snap = GroundSnap::clear,
                .body = BodySpec{.shape = Shape::circle(config.radius_m),
                                 .body_type = BodyType::dynamic,
                                 .mass_kg = kg_per_m_of_radius * config.radius_m,
                                 .friction = 1,
                                 .spin_drag_per_s = 0.8,
                                 .buoyancy = 0.4,
                                 .tramples = true},
                .touch_area = Shape::circle(config.radius_m + reach_m),
                .pushable = config.radius_m <= largest_pushable_m};
    }

    static void tick(const Config&, State&, EntityContext& context) {
        const Motion& motion = context.self.motion;
        const double speed = length(motion.velocity);
        if (speed < harmful_speed_mps) return;
        const Vec2 way = motion.velocity / speed;
        Shape ahead = context.touch_area();
        ahead.centre += motion.velocity * tick_s;
        hit_all_in(context, ahead, context.self.id, {HitInfo::Cause::trample, motion.centre, way, speed});
        if (context.game.tick % 24 == 0 && std::abs(motion.spin_radps) > 1)
            context.report({rumbled_event, context.feet(), up, speed});
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        const Motion& motion = context.self.motion;
        const Vec2 towards_hero = unit_or(context.hero.motion.centre - motion.centre, up);
        if (dot(motion.velocity, towards_hero) > harmful_speed_mps) hurt_hero(context, motion.centre);
    }

    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo& hit) {
        if (hit.cause == HitInfo::Cause::crush) context.destroy(events::crumbled);
    }
};

}  // namespace fox
