#include "game/kind_of.hpp"
#include "game/kinds/beetle.hpp"
#include "game/kinds/boar.hpp"
#include "game/kinds/boulder.hpp"
#include "game/kinds/bridge.hpp"
#include "game/kinds/bristler.hpp"
#include "game/kinds/bumper.hpp"
#include "game/kinds/burrower.hpp"
#include "game/kinds/cannon.hpp"
#include "game/kinds/charger.hpp"
#include "game/kinds/checkpoint.hpp"
#include "game/kinds/crab.hpp"
#include "game/kinds/crate.hpp"
#include "game/kinds/crusher.hpp"
#include "game/kinds/door.hpp"
#include "game/kinds/frail_crate.hpp"
#include "game/kinds/gem.hpp"
#include "game/kinds/goal.hpp"
#include "game/kinds/golden_leaf.hpp"
#include "game/kinds/hopper.hpp"
#include "game/kinds/keg.hpp"
#include "game/kinds/ledge.hpp"
#include "game/kinds/lift.hpp"
#include "game/kinds/owl.hpp"
#include "game/kinds/plate.hpp"
#include "game/kinds/seesaw.hpp"
#include "game/kinds/shielder.hpp"
#include "game/kinds/sign.hpp"
#include "game/kinds/spikes.hpp"
#include "game/kinds/spitter.hpp"
#include "game/kinds/spring.hpp"
#include "game/kinds/swing.hpp"
#include "game/kinds/switch.hpp"
#include "game/kinds/swooper.hpp"
#include "game/kinds/water.hpp"
#include "game/kinds/weight.hpp"
#include "game/kinds/wind.hpp"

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
