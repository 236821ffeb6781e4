#include "game/simulation.hpp"

#include "game/arrival.hpp"
#include "game/hero_movement.hpp"
#include "game/hero_shooting.hpp"
#include "game/shots.hpp"
#include "game/things.hpp"

namespace fox {

Simulation::Simulation(const Level& level, const Tuning& tuning, const Beginning& beginning)
    : level_(level), tuning_(tuning) {
    begin(beginning);
}

void Simulation::restore(State state) {
    state_ = std::move(state);
    events_.clear();
    const Tuning::World& rules = tuning_.world;
    world_ = std::make_unique<World>(level_.terrain, WorldRules{rules.gravity_mps2, rules.ground_friction,
                                                                rules.top_speed_mps, tuning_.hero.radius_m});
    streamer_.restore(scene());
}

void Simulation::begin(const Beginning& beginning) {
    State fresh;
    fresh.tick = fresh.rebuilt_tick = state_.tick;
    fresh.held = state_.held;
    fresh.progress = beginning.progress;
    fresh.pressed = level_.pressed_at_start;
    const Vec2 centre =
        beginning.hero_centre ? *beginning.hero_centre : respawn_centre(level_, tuning_, beginning.progress);
    put_hero(std::move(fresh), centre, tuning_.hearts());
}

void Simulation::put_hero(State state, Vec2 centre, int health) {
    state.hero = {.motion = {centre}, .health = health, .rescue = {centre, centre}};
    state.live_centre = centre;
    restore(std::move(state));
    streamer_.refresh(scene());
}

void Simulation::tick(Input input) {
    events_.clear();
    ++state_.tick;
    if (state_.is_won()) input = {};
    const Input pressed = input.without(state_.held);
    state_.held = input;

    Hero& hero = state_.hero;
    const bool done_dying = !hero.alive() && ++hero.dead_ticks >= ticks_in(tuning_.health.dying_s);
    if (done_dying || pressed.has(Button::reset)) {
        begin({state_.progress, std::nullopt});
        events_.push_back({Event::Type::respawned, hero.motion.centre});
    } else if (hero.rescue.is_due) {
        if (const auto centre = safe_centre_near(level_, tuning_, state_, hero.rescue.centre)) {
            put_hero(state_, *centre, hero.health);
        } else {
            begin({state_.progress, std::nullopt});
        }
        events_.push_back({Event::Type::respawned, hero.motion.centre});
    } else if (hero.stun_ticks > 0) {
        advance({}, {});
    } else {
        advance(input, pressed);
    }
}

void Simulation::advance(Input held, Input pressed) {
    const Scene now = scene();
    const Hero& hero = state_.hero;
    streamer_.update(now);
    if (hero.alive()) {
        steer_hero(now, {held, pressed});
        let_hero_shoot(now, held);
    }
    let_things_act(now);
    world_->step(
        {hero.motion.centre, hero.footing.ground_velocity, hero.is_steady() || hero.pinned, hero.footing.body});
    move_things(now);
    const Vec2 hero_was_at = hero.motion.centre;
    if (hero.alive()) move_hero(now, {held, pressed});
    fly_shots(now, hero.motion.centre - hero_was_at);
    let_things_touch_hero(now);
    clear_away_removed(now);
}

}  // namespace fox
