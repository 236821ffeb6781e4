#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Ledge : FixedKindDefaults {
    static constexpr std::string_view name = "ledge";
    static constexpr std::string_view summary =
        "A ledge is a crumbling slab 0.5 m thick. It falls soon after the fox stands on it or a blast hits it, and at "
        "once under a slam. It "
        "grows back 3 seconds later, or as soon after that as its place is clear.";
    static constexpr double return_s = 3;
    static constexpr EventType cracked_event{"ledge_cracked"};

    enum class Phase { whole, cracking, fallen };
    enum class Look { stone, ice };
    struct Config {
        double width_m = 2;
        double delay_s = 0.6;
        Look look = Look::stone;
    };
    struct State {
        Phase phase = Phase::whole;
        int ticks_left = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 2> looks{"stone", "ice"};
        fields.number("width", config.width_m, {0.5, 30}, "The slab's width, in metres");
        fields.number("delay", config.delay_s, {0.05, 10},
                      "The time from the fox's first step on it, or from a blast, until it falls, in seconds");
        fields.choice("look", config.look, looks, "How it is drawn. A sheet of ice is no more slippery than stone");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, 0.5};
        return {.size = size, .ground_snap = GroundSnap::as_placed, .body = BodySpec{.shape = Shape::box(size)}};
    }

    static std::string_view activity(const State& state) { return state.phase == Phase::fallen ? "fallen" : "idle"; }

    static void crack(const Config& config, State& state, const EntityContext& context) {
        if (state.phase != Phase::whole) return;
        state = {Phase::cracking, ticks_in(config.delay_s)};
        context.report_event(cracked_event);
    }

    static void fall(State& state, const EntityContext& context) {
        state = {Phase::fallen, ticks_in(return_s)};
        context.report_event(events::crumbled);
        context.set_bodiless(true);
    }

    static void on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit) {
        if (hit.cause == HitInfo::Cause::blast) crack(config, state, context);
        if (hit.cause == HitInfo::Cause::slam) fall(state, context);
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const auto stands_on_it = [&](const GameContext& each) {
            return each.hero.ground.body.entity == context.self.id;
        };
        if (context.any_hero(stands_on_it)) crack(config, state, context);
        count_down(state.ticks_left);
        if (state.phase == Phase::whole || state.ticks_left > 0) return;
        if (state.phase == Phase::cracking) return fall(state, context);
        const Shape place = Shape::box(context.object.spec.size, context.self.motion.centre);
        if (context.any_hero_touches(place) || !movables_in(context, place).empty()) return;
        state.phase = Phase::whole;
        context.set_bodiless(false);
    }
};

}  // namespace fox
