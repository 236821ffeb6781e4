#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Keg : KindDefaults {
    static constexpr std::string_view name = "keg";
    static constexpr std::string_view summary =
        "A keg holds gunpowder, and can be pushed, carried and thrown like a crate. Anything that would break a frail "
        "crate lights its "
        "short fuse. The blast throws and hits everything in its radius that is not sheltered by terrain, a door or a "
        "slab such as a lift. It hurts the fox within half that radius. Only terrain shelters a switch.";
    static constexpr double fuse_s = 0.6;
    static constexpr EventType fuse_lit_event{"keg_fuse_lit"};

    struct Config {
        double radius_m = 4.5;
    };
    struct State {
        int fuse_ticks = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("radius", config.radius_m, {1, 15}, "The radius of its blast, in metres");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments& context) {
        const Vec2 size{0.8, 1};
        return {.size = size,
                .ground_snap = GroundSnap::clear,
                .body = BodySpec{.shape = Shape::box(size),
                                 .body_type = BodyType::dynamic,
                                 .mass_kg = context.tuning.crate.mass_kg * size.x,
                                 .friction = context.tuning.crate.friction},
                .pushable = true,
                .can_be_carried = true};
    }

    static std::string_view activity(const State& state) { return state.fuse_ticks > 0 ? "lit" : "idle"; }

    static void on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit) {
        if (hit.cause == HitInfo::Cause::crush) return explode(config, context);
        if (hit.is_gentle() || state.fuse_ticks > 0) return;
        // A blast shortens the fuse, so that the thrown keg explodes before it has flown far.
        state.fuse_ticks = ticks_in(fuse_s / (hit.cause == HitInfo::Cause::blast ? 4 : 1));
        context.report_event(fuse_lit_event);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        if (state.fuse_ticks > 0 && --state.fuse_ticks == 0) explode(config, context);
    }

    static void explode(const Config& config, const EntityContext& context) {
        context.destroy(events::splintered);
        blast(context, context.self.motion.centre, config.radius_m);
    }
};

}  // namespace fox
