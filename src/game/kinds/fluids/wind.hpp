#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Wind : FixedKindDefaults {
    static constexpr std::string_view name = "wind";
    static constexpr std::string_view summary =
        "Wind blows inside a rectangle. It bends ropes and the paths of shots, and carries the fox and enemies while "
        "they are in "
        "the air. If it blows upward harder than gravity pulls, it lifts them off the ground. If a switch, a plate or "
        "an enemy targets it, it blows only while it is activated.";
    static constexpr bool can_be_activated = true;
    static constexpr double rope_share = 0.3;  // A rope is thin, and catches little of the wind.

    struct Config {
        double width_m = 3;
        double height_m = 8;
        double angle_deg = 90;
        double strength_mps2 = 75;
        double speed_mps = 9;
        bool inverted = false;
        double horn_scale = 0;
    };
    struct State {
        bool blowing = true;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.5, 500}, "The rectangle's width, in metres");
        fields.number("height", config.height_m, {0.5, 200}, "The rectangle's height, in metres");
        fields.number("angle", config.angle_deg, {-360, 360},
                      "The direction in which it blows, in degrees: 0 is right, and 90 is up");
        fields.number("strength", config.strength_mps2, {0, 300},
                      "The acceleration that it gives, in metres per second squared. For comparison, gravity is 40");
        fields.number("speed", config.speed_mps, {1, 30},
                      "The speed along the wind beyond which it stops pushing a thing, in metres per second");
        describe_inverted(fields, config.inverted);
        fields.number("horn", config.horn_scale, {0, 3},
                      "The scale of a horn that is drawn where the wind comes from, or 0 for none");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, config.height_m};
        return {
            .size = size, .ground_snap = GroundSnap::as_placed, .touch_area = Shape::box(size), .supports_hero = true};
    }

    // Returns what one tick of wind adds to this velocity.
    static Vec2 gust_on(Vec2 velocity, Vec2 way, const Config& config) {
        return way * std::clamp(config.speed_mps - dot(velocity, way), 0.0, config.strength_mps2 * tick_s);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        state.blowing = context.is_running(config.inverted);
        if (!state.blowing) return;
        const Vec2 way = direction(radians(config.angle_deg));
        const Shape area = context.touch_area();
        const Bounds bounds = area.bounds();
        for (Shot& shot : context.game.shots) {
            if (bounds.contains(shot.at) && !shot.ignores_wind) shot.velocity += gust_on(shot.velocity, way, config);
        }
        for (const MovableBody& movable : movables_in(context, area, RopeLinks::included)) {
            const Vec2 gust = gust_on(movable.motion().velocity, way, config);
            if (movable.walks) add_velocity(context, movable, gust);
            if (context.level.objects[movable.entity.id].spec.is_rope)
                add_velocity(context, movable, gust * rope_share);
        }
    }

    static void on_touch(const Config& config, State& state, EntityContext& context) {
        if (!state.blowing) return;
        if (context.just_touched()) context.report_event(events::gusted);
        Hero& hero = context.hero;
        const Vec2 way = direction(radians(config.angle_deg));
        const Vec2 gust = gust_on(hero.motion.velocity, way, config);
        const bool lifts = way.y * config.strength_mps2 > context.tuning.world.gravity_mps2;
        if ((!lifts && hero.ground.grounded) || !machine_may_move_hero(context)) return;
        if (lifts) {
            throw_hero(context, hero.motion.velocity + gust);
        } else {
            hero.motion.velocity += gust;
        }
    }
};

}  // namespace fox
