#pragma once

#include "game/tick_context.hpp"

namespace fox {

// What a kind inherits and may hide with its own. It must add a `name`, a `summary` and a `blueprint`. The hooks:
//   describe  lists its Props as the fields of a level's file
//   activity  names the clip of its rig that plays
//   wake      it has come within the hero's reach; its body is not yet in the world
//   tick      every tick, before the world's step
//   touch     every tick that the hero is in its touch area
//   bump      it has walked into a wall; by default it turns round
//   hit       a shot, a stomp or the like has struck it
struct KindDefaults {
    struct Props {};
    struct Memory {};

    static constexpr bool can_be_worked = false;  // By a switch or a plate.
    static constexpr int first_facing = 1;

    static void describe(Fields&, const auto&) {}
    static std::string_view activity(const auto&) { return "idle"; }
    static void wake(const auto&, auto&, TickContext&) {}
    static void tick(const auto&, auto&, TickContext&) {}
    static void touch(const auto&, auto&, TickContext&) {}
    static void bump(const auto&, auto&, TickContext& context, const Stride::Bump& wall) {
        context.self.facing = wall.normal.x < 0 ? -1 : 1;
    }
    static void hit(const auto&, auto&, TickContext&, const Blow&) {}
};

inline void describe_inverted(Fields& fields, bool& inverted) {
    fields.flag("inverted", inverted, "Acts as if worked when it is not, and the other way round");
}

}  // namespace fox
