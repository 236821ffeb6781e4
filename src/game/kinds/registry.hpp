#pragma once

#include "game/all_kind_headers.hpp"  // The build makes this, from every header in game/kinds.

namespace fox {

// A list of kinds that templates can expand at compile time.
template <class... Kinds>
struct KindList {};

// Every kind of object, in the order in which the reference page and the editor list them.
// clang-format off
using AllKinds = KindList<
    Balloon,
    Barrel,
    Beetle,
    Boar,
    BossTrigger,
    Boulder,
    Bridge,
    Bristler,
    Bumper,
    Burrower,
    Cannon,
    Character,
    Charger,
    Checkpoint,
    CollapsingBlock,
    Conveyor,
    Crab,
    Crate,
    Crusher,
    Door,
    FrailCrate,
    Gem,
    Goal,
    GoldenLeaf,
    Hint,
    Hopper,
    Keg,
    Key,
    Lava,
    Ledge,
    Lift,
    MeddlingOwl,
    Owl,
    Plate,
    Portal,
    Rope,
    Seesaw,
    Shielder,
    Sign,
    Spawner,
    Spikes,
    Spitter,
    Spring,
    Swing,
    Switch,
    Swooper,
    Timer,
    Toggle,
    Water,
    WeakWall,
    Weight,
    Wheel,
    Wind,
    WreckingBall,
    Zone
>;
// clang-format on

}  // namespace fox
