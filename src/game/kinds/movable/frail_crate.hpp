#pragma once

#include "game/kinds/movable/crate.hpp"

namespace fox {

struct FrailCrate : Crate {
    static constexpr std::string_view name = "frail_crate";
    static constexpr std::string_view summary =
        "A frail crate is a crate that breaks when it is hit by a shot, a roll, a slam, a boulder, a blast or a hard "
        "knock, and when it is thrown.";

    static void on_hit(const Config&, State&, EntityContext& context, const HitInfo& hit) {
        if (!hit.is_gentle()) context.destroy(events::splintered);
    }
};

}  // namespace fox
