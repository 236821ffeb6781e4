#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Crate : KindDefaults {
    static constexpr std::string_view name = "crate";
    static constexpr std::string_view summary =
        "A loose box to push, stack and stand on. One that falls on the hero costs a heart, and rests on him until "
        "he walks out. One that a lift or a door pins is smashed.";
    static constexpr double largest_pushable_m = 2;

    struct Props {
        double size_m = 1;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("size", props.size_m, {0.5, 6}, "Length of a side. It can be pushed up to size 2");
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        const Vec2 size{props.size_m, props.size_m};
        // Mass goes with the side, not the area: Box2D's stacks sag when their masses differ widely.
        return {.size = size,
                .seating = Seating::clear,
                .body = BodySpec{.shape = Shape::box(size),
                                 .mobility = Mobility::loose,
                                 .mass_kg = site.tuning.crate.mass_kg * props.size_m,
                                 .friction = site.tuning.crate.friction},
                .pushable = props.size_m <= largest_pushable_m};
    }

    static void hit(const Props&, Memory&, TickContext& context, const Blow& blow) {
        if (blow.cause == Blow::Cause::crush) context.shatter(Event::Type::splintered);
    }
};

}  // namespace fox
