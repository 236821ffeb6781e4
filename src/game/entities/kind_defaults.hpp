#pragma once

#include "game/entities/entity_context.hpp"

namespace fox {

// The base of every kind. A kind hides these defaults with its own members, and must add a `name`, a `summary` and a
// `make_spec` function. Its Config holds the fields from the level file, and its State holds what changes in play.
//   describe  lists the Config as the fields of a level file.
//   activity  returns the name of the animation clip to play.
//   on_load   is called when the entity becomes loaded, before its body is added to the physics world.
//   on_unload is called when the hero has gone too far away for the entity to be simulated.
//   tick      is called on every tick, before the physics step.
//   on_touch  is called on every tick in which the hero is in the touch area.
//   on_wall   is called when the entity walks into a wall. By default it turns round.
//   on_hit    is called when a shot, a stomp or the like hits the entity.
//   on_hero_failed is called when the hero dies, is rescued by an assist or goes back to his checkpoint.
// With two players, `on_touch` is called for each hero who touches, and the other hooks are about the nearest one.
struct KindDefaults {
    struct Config {};
    struct State {};

    static constexpr bool can_be_activated = false;  // Whether a switch or a plate can target it.
    static constexpr bool can_ride = false;          // Whether it is fixed, so that a mover can carry it.
    static constexpr int initial_facing = 1;

    static void describe(FieldVisitor&, const auto&) {}
    static std::string_view activity(const auto&) { return "idle"; }
    static void on_load(const auto&, auto&, EntityContext&) {}
    static void on_unload(const auto&, auto&, EntityContext&) {}
    static void on_hero_failed(const auto&, auto&, EntityContext&) {}
    static void tick(const auto&, auto&, EntityContext&) {}
    static void on_touch(const auto&, auto&, EntityContext&) {}
    static void on_wall(const auto&, auto&, EntityContext& context, const WalkResult::Collision& wall) {
        context.self.facing = wall.normal.x < 0 ? -1 : 1;
    }
    static void on_hit(const auto&, auto&, EntityContext&, const HitInfo&) {}
};

// The base of the kinds that stay where they are put, unless they ride on a mover.
struct FixedKindDefaults : KindDefaults {
    static constexpr bool can_ride = true;
};

inline void describe_inverted(FieldVisitor& fields, bool& inverted) {
    fields.flag("inverted", inverted,
                "Whether activation is reversed, so that it behaves as if activated only while it is not");
}

}  // namespace fox
