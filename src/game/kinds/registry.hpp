#pragma once

#include "game/all_kind_headers.hpp"  // The build makes this, from every header in game/kinds.

namespace fox {

// A list of kinds that templates can expand at compile time.
template <class... Kinds>
struct KindList {};

// Every kind of object, in the order in which the reference page and the editor list them.
// clang-format off
using AllKinds = KindList<
    Beetle,
    Boar,
    Boulder,
    Bridge,
    Bristler,
    Bumper,
    Burrower,
    Cannon,
    Charger,
    Checkpoint,
    Crab,
    Crate,
    Crusher,
    Door,
    FrailCrate,
    Gem,
    Goal,
    GoldenLeaf,
    Hopper,
    Keg,
    Ledge,
    Lift,
    Owl,
    Plate,
    Rope,
    Seesaw,
    Shielder,
    Sign,
    Spikes,
    Spitter,
    Spring,
    Swing,
    Switch,
    Swooper,
    Water,
    Weight,
    Wind
>;
// clang-format on

}  // namespace fox
