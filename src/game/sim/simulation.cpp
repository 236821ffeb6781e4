#include "game/sim/simulation.hpp"

#include "game/entities/entity_update.hpp"
#include "game/entities/riders.hpp"
#include "game/hero/hero.hpp"
#include "game/hero/safe_spawn.hpp"
#include "game/sim/logic.hpp"
#include "game/sim/shots.hpp"

namespace fox {

Simulation::Simulation(const Level& level, const Tuning& tuning, const RunStart& spawn)
    : level_(level), tuning_(tuning) {
    begin(spawn);
}

void Simulation::restore(GameState state) {
    state_ = std::move(state);
    events_.clear();
    const Tuning::World& settings = tuning_.world;
    world_ =
        std::make_unique<PhysicsWorld>(level_.terrain, PhysicsSettings{settings.gravity_mps2, settings.ground_friction,
                                                                       settings.top_speed_mps, tuning_.hero.radius_m});
    streamer_.restore(context());
}

void Simulation::begin(const RunStart& spawn) {
    GameState fresh;
    fresh.tick = fresh.rebuilt_tick = state_.tick;
    fresh.progress = spawn.progress;
    fresh.logic = initial_logic(level_);
    fresh.removed = level_.spawned;
    fresh.failures = state_.failures;
    const Vec2 centre = spawn.hero_centre ? *spawn.hero_centre : respawn_centre(level_, tuning_, spawn.progress);
    spawn_hero(std::move(fresh), centre, tuning_.hearts());
}

void Simulation::spawn_hero(GameState state, Vec2 centre, int health) {
    state.hero = standing_hero(centre, health);
    state.hero.held = state_.hero.held;
    state.streaming_centre = centre;
    restore(std::move(state));
    streamer_.refresh(context());
}

void Simulation::tick(Input input) {
    events_.clear();
    ++state_.tick;
    if (state_.is_won()) input = {};
    Hero& hero = state_.hero;
    const Input pressed = input.without(std::exchange(hero.held, input));
    const bool done_dying = !hero.alive() && ++hero.mode_ticks >= ticks_in(tuning_.health.dying_s);
    if (done_dying || pressed.has(Button::reset) || hero.rescue.is_due) report_hero_failure(context());
    if (done_dying || pressed.has(Button::reset)) {
        begin({state_.progress, std::nullopt});
        events_.push_back({events::respawned, hero.motion.centre});
    } else if (hero.rescue.is_due) {
        if (const auto centre = safe_centre_near(level_, tuning_, state_, hero.rescue.centre)) {
            spawn_hero(state_, *centre, hero.health);
        } else {
            begin({state_.progress, std::nullopt});
        }
        events_.push_back({events::respawned, hero.motion.centre});
    } else {
        advance(pressed);
    }
}

void Simulation::advance(Input pressed) {
    const GameContext tick_context = context();
    const Hero& hero = tick_context.hero;
    streamer_.update(tick_context);
    if (hero.alive()) steer_hero(tick_context, pressed);
    step_logic(tick_context);
    tick_entities(tick_context);
    carry_riders(tick_context);
    world_->step(proxy_of(hero));
    move_entities(tick_context);
    const Vec2 hero_was_at = hero.motion.centre;
    if (hero.alive()) move_hero(tick_context);
    move_shots(tick_context, hero.motion.centre - hero_was_at);
    handle_hero_touches(tick_context);
    erase_removed_entities(tick_context);
}

}  // namespace fox
