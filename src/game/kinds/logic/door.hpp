#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Door : KindDefaults {
    static constexpr std::string_view name = "door";
    static constexpr std::string_view summary =
        "A door is a gate 0.8 m thick. While it is activated, it slides open, passing through any terrain. When it "
        "moves down, it stops on top of the fox or a crate that is in its way.";
    static constexpr double speed_mps = 5;
    static constexpr EventType toggled_event{"door_toggled"};
    static constexpr EventType unlocked_event{"door_unlocked"};  // One lock has opened, and others are left.
    static constexpr bool can_be_activated = true;
    static constexpr double width_m = 0.8;

    enum class Opens { upward, downward };
    struct Config {
        double height_m = 4;
        Opens opens = Opens::upward;
        bool inverted = false;
    };
    struct State {
        bool started = false;
        bool opening = false;
        int locks_left = 0;  // How many more of its sources must come on.
        bool operator==(const State&) const = default;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 2> ways{"up", "down"};
        fields.number("height", config.height_m, {1, 30},
                      "The door's height, which is also the distance that it slides, in metres");
        fields.choice("opens", config.opens, ways, "The direction in which it slides to open");
        describe_inverted(fields, config.inverted);
    }

    // Returns the offset of the open door, in whole mover steps. A door that opens downward sinks a little further, so
    // that crates slide over it.
    static Vec2 slide(const Config& config) {
        const double steps = std::ceil(config.height_m / mover_step_m);
        return up * (mover_step_m * (config.opens == Opens::upward ? steps : -steps - 2));
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{width_m, config.height_m};
        return {.size = size,
                .body = BodySpec{.shape = Shape::box(size), .body_type = BodyType::kinematic, .friction = 0},
                .travel = Bounds::between({}, slide(config)),
                .door = DoorSpec{config.inverted}};
    }

    static void on_load(const Config& config, State& state, EntityContext& context) {
        state.locks_left = sources_lacking(context.object, context.game);
        if (std::exchange(state.started, true)) return;
        state.opening = context.is_activated() != config.inverted;
        if (state.opening) context.self.motion.centre += slide(config);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const int locks_before = std::exchange(state.locks_left, sources_lacking(context.object, context.game));
        if (state.locks_left < locks_before && state.locks_left > 0) context.report_event(unlocked_event);
        const bool opening = (state.locks_left == 0) != config.inverted;
        if (opening != state.opening) context.report_event(toggled_event);
        state.opening = opening;
        const Vec2 goal = context.object.centre() + (opening ? slide(config) : Vec2{});
        const double most_m = speed_mps * tick_s;
        const double step_m =
            std::clamp(goal.y - context.self.motion.centre.y - context.self.move_remainder.y, -most_m, most_m);
        // Only a descending door can be blocked. A rising one lifts what is on it.
        std::vector<Collider> heroes;
        context.for_each_hero([&](const GameContext& each) {
            if (step_m < 0) heroes.push_back({each.hero_shape(), hero_body(each.hero.player)});
        });
        context.move_stepped(up * step_m,
                             {.terrain = false, .bodies = step_m < 0, .except = context.self.id, .heroes = heroes});
    }
};

}  // namespace fox
