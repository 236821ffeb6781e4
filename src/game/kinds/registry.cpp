#include "game/kind_of.hpp"
#include "game/kinds/all.hpp"  // The build makes it, of every header in this folder.

namespace fox {
namespace {

template <class K>
const Kind* kind() {
    static const KindOf<K> only;
    return &only;
}

}  // namespace

std::span<const Kind* const> all_kinds() {
    // clang-format off
    static const std::array kinds{
        kind<Beetle>(),
        kind<Boar>(),
        kind<Boulder>(),
        kind<Bridge>(),
        kind<Bristler>(),
        kind<Bumper>(),
        kind<Burrower>(),
        kind<Cannon>(),
        kind<Charger>(),
        kind<Checkpoint>(),
        kind<Crab>(),
        kind<Crate>(),
        kind<Crusher>(),
        kind<Door>(),
        kind<FrailCrate>(),
        kind<Gem>(),
        kind<Goal>(),
        kind<GoldenLeaf>(),
        kind<Hopper>(),
        kind<Keg>(),
        kind<Ledge>(),
        kind<Lift>(),
        kind<Owl>(),
        kind<Plate>(),
        kind<Seesaw>(),
        kind<Shielder>(),
        kind<Sign>(),
        kind<Spikes>(),
        kind<Spitter>(),
        kind<Spring>(),
        kind<Swing>(),
        kind<Switch>(),
        kind<Swooper>(),
        kind<Water>(),
        kind<Weight>(),
        kind<Wind>(),
    };
    // clang-format on
    return kinds;
}

}  // namespace fox
