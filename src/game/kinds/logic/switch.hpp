#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Switch : KindDefaults {
    static constexpr std::string_view name = "switch";
    static constexpr std::string_view summary =
        "A switch is a bull's-eye 0.8 m across. A shot, a boulder or a blast turns it on, and it then activates its "
        "targets for good.";
    static constexpr EventType turned_on_event{"switch_turned_on"};

    struct State {
        bool on = false;
    };

    static void describe(FieldVisitor& fields, Config&) {
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        // Levels use a blast to reach a switch behind a door, where no shot can.
        return {.size = {0.8, 0.8},
                .body = BodySpec{.shape = Shape::circle(0.5), .collision_mode = CollisionMode::shots_only},
                .feels_blasts_through_doors = true};
    }

    static std::string_view activity(const State& state) { return state.on ? "on" : "idle"; }

    static void on_load(const Config&, State& state, EntityContext& context) {
        state.on = context.game.progress.latched.contains(context.self.id);
    }

    static void on_hit(const Config&, State& state, EntityContext& context, const HitInfo& hit) {
        // Its body is a little larger than it looks, and can stick through a thin wall or floor.
        if (state.on || !context.can_reach(hit.at)) return;
        state.on = true;
        context.game.progress.latched.insert(context.self.id);
        context.report_event(turned_on_event);
    }
};

}  // namespace fox
