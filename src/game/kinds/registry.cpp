#include "game/kinds/beetle.hpp"
#include "game/kinds/checkpoint.hpp"
#include "game/kinds/crate.hpp"
#include "game/kinds/door.hpp"
#include "game/kinds/gem.hpp"
#include "game/kinds/goal.hpp"
#include "game/kinds/sign.hpp"
#include "game/kinds/spikes.hpp"
#include "game/kinds/switch.hpp"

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
        kind<Checkpoint>(),
        kind<Crate>(),
        kind<Door>(),
        kind<Gem>(),
        kind<Goal>(),
        kind<Sign>(),
        kind<Spikes>(),
        kind<Switch>(),
    };
    // clang-format on
    return kinds;
}

}  // namespace fox
