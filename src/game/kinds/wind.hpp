#pragma once

#include "game/hero_movement.hpp"
#include "game/hero_struggle.hpp"
#include "game/kind_defaults.hpp"
#include "game/movables.hpp"

namespace fox {

struct Wind : KindDefaults {
    static constexpr std::string_view name = "wind";
    static constexpr std::string_view summary =
        "A rectangle of wind. It bends shots, and carries the hero and enemies while they are in the air; blowing up "
        "harder than gravity, it lifts them. If anything works it, it blows only while it is worked.";
    static constexpr bool can_be_worked = true;

    struct Props {
        double width_m = 3;
        double height_m = 8;
        double angle_deg = 90;
        double strength_mps2 = 75;
        double speed_mps = 9;
        bool inverted = false;
    };
    struct Memory {
        bool blowing = true;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {0.5, 500}, "Of the rectangle");
        fields.number("height", props.height_m, {0.5, 200}, "Of the rectangle");
        fields.number("angle", props.angle_deg, {-360, 360}, "The way it blows: 0 is right, 90 is up");
        fields.number("strength", props.strength_mps2, {0, 300}, "Metres a second squared; gravity is 40");
        fields.number("speed", props.speed_mps, {1, 30}, "It makes nothing go its way faster than this");
        describe_inverted(fields, props.inverted);
    }

    static Blueprint blueprint(const Props& props, const Site&) {
        const Vec2 size{props.width_m, props.height_m};
        return {.size = size, .seating = Seating::as_placed, .touch_area = Shape::box(size), .bears_hero = true};
    }

    // What one tick of it adds to this velocity.
    static Vec2 gust_on(Vec2 velocity, Vec2 way, const Props& props) {
        return way * std::clamp(props.speed_mps - dot(velocity, way), 0.0, props.strength_mps2 * tick_s);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        memory.blowing = context.is_running(props.inverted);
        if (!memory.blowing) return;
        const Vec2 way = direction(radians(props.angle_deg));
        const Shape area = context.touch_area();
        const Bounds bounds = area.bounds();
        for (Shot& shot : context.state.shots) {
            if (bounds.contains(shot.at) && !shot.ignores_wind) shot.velocity += gust_on(shot.velocity, way, props);
        }
        for (const Movable& movable : movables_in(context, area)) {
            if (movable.walks) add_velocity(context, movable, gust_on(movable.motion().velocity, way, props));
        }
    }

    static void touch(const Props& props, Memory& memory, TickContext& context) {
        if (!memory.blowing) return;
        if (context.just_touched()) context.announce(Event::Type::gusted);
        Hero& hero = context.state.hero;
        const Vec2 way = direction(radians(props.angle_deg));
        const Vec2 gust = gust_on(hero.motion.velocity, way, props);
        const bool lifts = way.y * props.strength_mps2 > context.tuning.world.gravity_mps2;
        if ((!lifts && hero.footing.grounded) || !machine_may_move_hero(context)) return;
        if (lifts) {
            throw_hero(context, hero.motion.velocity + gust);
        } else {
            hero.motion.velocity += gust;
        }
    }
};

}  // namespace fox
