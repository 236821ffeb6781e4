#pragma once

#include "game/kind_of.hpp"

namespace fox {

struct Beetle : KindDefaults {
    static constexpr std::string_view name = "beetle";
    static constexpr std::string_view summary =
        "Walks left first, and turns at walls and ledges. It hurts to touch; a shot, a stomp or a roll defeats it.";
    static constexpr int first_facing = -1;
    static constexpr double radius_m = 0.42;

    static Blueprint blueprint(const Props&, const Site&) {
        // It is a little easier to hit than to be hit by.
        return {.size = {2 * radius_m, 2 * radius_m},
                .seating = Seating::clear,
                .body = BodySpec{.shape = Shape::circle(radius_m + 0.01), .solidity = Solidity::target},
                .touch_area = Shape::circle(radius_m - 0.05),
                .walks = true};
    }

    static std::string_view activity(const Memory&) { return "walk"; }
    static void tick(const Props&, Memory&, TickContext& context) { context.patrol(context.tuning.beetle.speed_mps); }
    static void touch(const Props&, Memory&, TickContext& context) { context.meet_hero(); }

    static void hit(const Props&, Memory&, TickContext& context, const Blow&) {
        context.shatter(Event::Type::defeated);
    }
};

}  // namespace fox
