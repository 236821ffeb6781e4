#pragma once

#include "game/blast.hpp"
#include "game/kind_defaults.hpp"

namespace fox {

struct Keg : KindDefaults {
    static constexpr std::string_view name = "keg";
    static constexpr std::string_view summary =
        "A powder keg, pushed like a crate. Whatever would break a frail crate lights its short fuse. The blast throws "
        "and strikes all that no terrain, door or slab shelters, and hurts the hero within half its radius. Only "
        "terrain shelters a switch.";

    struct Props {
        double radius_m = 4.5;
    };
    struct Memory {
        int fuse_ticks = 0;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("radius", props.radius_m, {1, 15}, "Of its blast");
    }

    static Blueprint blueprint(const Props&, const Site& site) {
        const Vec2 size{0.8, 1};
        return {.size = size,
                .seating = Seating::clear,
                .body = BodySpec{.shape = Shape::box(size),
                                 .mobility = Mobility::loose,
                                 .mass_kg = site.tuning.crate.mass_kg * size.x,
                                 .friction = site.tuning.crate.friction},
                .pushable = true};
    }

    static std::string_view activity(const Memory& memory) { return memory.fuse_ticks > 0 ? "lit" : "idle"; }

    static void hit(const Props& props, Memory& memory, TickContext& context, const Blow& blow) {
        if (blow.cause == Blow::Cause::crush) return explode(props, context);
        if (blow.is_gentle(context.tuning) || memory.fuse_ticks > 0) return;
        // One that a blast has thrown goes off before it has flown far.
        memory.fuse_ticks = ticks_in(context.tuning.machines.fuse_s / (blow.cause == Blow::Cause::blast ? 4 : 1));
        context.announce(Event::Type::fuse_lit);
    }

    static void tick(const Props& props, Memory& memory, TickContext& context) {
        if (memory.fuse_ticks > 0 && --memory.fuse_ticks == 0) explode(props, context);
    }

    static void explode(const Props& props, const TickContext& context) {
        context.shatter(Event::Type::splintered);
        blast(context, context.self.motion.centre, props.radius_m);
    }
};

}  // namespace fox
