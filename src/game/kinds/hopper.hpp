#pragma once

#include "game/enemy.hpp"
#include "game/hero_movement.hpp"

namespace fox {

struct Hopper : EnemyDefaults {
    static constexpr std::string_view name = "hopper";
    static constexpr std::string_view summary =
        "A rubbery toad that crouches, then hops at the hero. Shots bounce off, and a stomp only flattens it and "
        "throws him 5.5 m up. A roll defeats it.";
    static constexpr double throw_m = 5.5;

    enum class Act { idle, warn, hop, flat };
    using Memory = Routine<Act>;
    struct Props {
        double height_m = 3;
        double reach_m = 3;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("height", props.height_m, {0.5, 8}, "Of its hop");
        fields.number("reach", props.reach_m, {0, 8}, "How far a hop takes it; it never hops off a ledge");
        describe_targets(fields);
    }

    static Blueprint blueprint(const Props&, const Site&) {
        Blueprint toad = enemy_blueprint(0.45);
        toad.ricochets = true;
        return toad;
    }
    static std::string_view activity(const Memory& memory) { return memory.clip({"idle", "warn", "hop", "flat"}); }

    static void hop(const Props& props, Memory& memory, const TickContext& context) {
        const double across_m = context.self.facing * props.reach_m;
        const Vec2 landing = context.self.motion.centre + Vec2{across_m, 1};
        leap(context, props.height_m, context.level.terrain.ground_below(landing, 3) ? across_m : 0);
        memory.begin(Act::hop);
        context.announce(Event::Type::attacked);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        walk_at(context, 0);
        if (!memory.is_time_up() || !context.self.footing.grounded) return;
        if (memory.act == Act::warn) return hop(props, memory, context);
        if (memory.act != Act::idle) return memory.begin(Act::idle, 0.6);
        if (!sees_hero(context, {9, 6})) return;
        face_hero(context);
        memory.warn(context);
    }

    static void touch(const Props&, Memory& memory, TickContext& context) {
        const Meeting meeting = meeting_with_hero(context);
        if (meeting == Meeting::stomp) {
            memory.begin(Act::flat, 1.2);
            context.report({Event::Type::stomped, context.hero_feet()});
            throw_hero(context, {context.state.hero.motion.velocity.x,
                                 std::sqrt(2 * context.tuning.world.gravity_mps2 * throw_m)});
        } else if (meeting == Meeting::bowl || memory.act != Act::flat) {
            meet_hero(context);
        }
    }

    static void hit(const Props&, Memory&, TickContext& context, const Blow& blow) {
        if (blow.is_shot()) return deflect(context, blow);
        defeat(context);
    }
};

}  // namespace fox
