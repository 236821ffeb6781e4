#pragma once

#include "game/kinds/crate.hpp"

namespace fox {

struct FrailCrate : Crate {
    static constexpr std::string_view name = "frail_crate";
    static constexpr std::string_view summary =
        "A crate that a shot, a roll, a boulder, a blast or a hard knock breaks.";

    static void hit(const Props&, Memory&, TickContext& context, const Blow& blow) {
        if (!blow.is_gentle(context.tuning)) context.shatter(Event::Type::splintered);
    }
};

}  // namespace fox
