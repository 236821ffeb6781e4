#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct CollapsingBlock : KindDefaults {
    static constexpr std::string_view name = "collapsing_block";
    static constexpr std::string_view summary =
        "A collapsing block is a floor or a wall of timber. When it is activated, it shakes and then falls apart. It "
        "comes back when it is no longer activated and its place is clear.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType cracked_event{"collapsing_block_cracked"};
    static constexpr EventType broke_event{"collapsing_block_broke"};

    enum class Phase { unseen, whole, shaking, fallen };
    enum class Look { timber, span, chime, ship, barn, ladle };
    static constexpr std::array<std::string_view, 6> looks{"timber", "span", "chime", "ship", "barn", "ladle"};

    struct Config {
        double width_m = 4;
        double height_m = 0.5;
        double delay_s = 0.8;
        Look look = Look::timber;
    };
    struct State {
        Phase phase = Phase::unseen;
        int ticks_left = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {0.5, 40}, "The block's width, in metres");
        fields.number("height", config.height_m, {0.3, 30}, "The block's height, in metres");
        fields.number("delay", config.delay_s, {0, 20}, "The time for which it shakes, in seconds");
        fields.choice("look", config.look, looks, "How it is drawn. Every look but timber is scaled to its width");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        const Vec2 size{config.width_m, config.height_m};
        return {.size = size, .ground_snap = GroundSnap::as_placed, .body = BodySpec{.shape = Shape::box(size)}};
    }

    static std::string_view activity(const State& state) {
        return state.phase == Phase::fallen ? "fallen" : state.phase == Phase::shaking ? "shaking" : "idle";
    }

    // One that was activated before the hero came near has already fallen.
    static void on_load(const Config&, State& state, EntityContext& context) {
        if (state.phase == Phase::unseen) state.phase = context.is_activated() ? Phase::fallen : Phase::whole;
        context.self.bodiless = state.phase == Phase::fallen;
    }

    static void fall_apart(State& state, const EntityContext& context) {
        constexpr double piece_m = 2;
        state.phase = Phase::fallen;
        context.set_bodiless(true);
        const Vec2 size = context.object.spec.size;
        const Vec2 span = size.x > size.y ? Vec2{size.x, 0} : Vec2{0, size.y};
        const int pieces = static_cast<int>(std::ceil(length(span) / piece_m));
        for (int piece = 0; piece < pieces; ++piece)
            context.report({broke_event, context.self.motion.centre + span * ((piece + 0.5) / pieces - 0.5)});
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        count_down(state.ticks_left);
        if (state.phase == Phase::whole && context.is_activated()) {
            state = {Phase::shaking, ticks_in(config.delay_s)};
            context.report_event(cracked_event);
        }
        if (state.phase == Phase::shaking && state.ticks_left == 0) return fall_apart(state, context);
        if (state.phase != Phase::fallen || context.is_activated()) return;
        const Shape place = Shape::box(context.object.spec.size, context.self.motion.centre);
        if (context.any_hero_touches(place) || !movables_in(context, place).empty()) return;
        state.phase = Phase::whole;
        context.set_bodiless(false);
    }
};

}  // namespace fox
