#include "game/sim/simulation.hpp"

#include "game/coop/bubble.hpp"
#include "game/coop/joining.hpp"
#include "game/coop/separation.hpp"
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
    const std::optional<Hero> second = state_.second_hero;
    spawn_hero(std::move(fresh), 0, centre, tuning_.hearts());
    if (!second && !level_.needs_two_players) return;
    add_second_hero_beside(context());
    if (second) state_.hero_of(1).held = second->held;
}

void Simulation::spawn_hero(GameState state, int player, Vec2 centre, int health) {
    state.hero_of(player) = standing_hero(centre, health, player);
    state.hero_of(player).held = state_.hero_of(player).held;
    state.streaming_centres = {centre, centre};
    restore(std::move(state));
    streamer_.refresh(context());
}

void Simulation::respawn(int player, bool is_rescued) {
    report_hero_failure(context(player));
    const Hero hero = state_.hero_of(player);
    std::optional<Vec2> centre;
    if (is_rescued) {
        GameState alone = state_;
        alone.hero = hero;
        centre = safe_centre_near(level_, tuning_, alone, hero.rescue.centre);
    }
    if (centre) {
        spawn_hero(state_, player, *centre, hero.health);
    } else {
        begin({state_.progress, std::nullopt});
    }
    context(player).report({events::respawned, state_.hero_of(player).motion.centre});
}

bool Simulation::add_or_remove_second_hero(Input input) {
    const bool wants_two = input.has_second_player() || level_.needs_two_players;
    if (state_.is_won() || wants_two == state_.second_hero.has_value()) return false;
    if (wants_two) {
        state_.tick == 1 ? add_second_hero_beside(context()) : add_second_hero_in_bubble(context());
        return false;
    }
    remove_second_hero(context());
    if (!state_.hero.is_in_bubble()) return false;
    respawn(0, false);
    return true;
}

// While his partner plays on, a hero who fails goes into a bubble. The level is rebuilt only when both are down, or
// when both ask for that at once.
bool Simulation::handle_failures(const PerPlayer& pressed) {
    const int dying_ticks = ticks_in(tuning_.health.dying_s);
    const bool both_reset = pressed[0].has(Button::reset) && pressed[1].has(Button::reset);
    for (int player = 0; player < state_.player_count(); ++player) {
        Hero& hero = state_.hero_of(player);
        const bool done_dying = !hero.alive() && ++hero.mode_ticks >= dying_ticks;
        const bool resets = pressed[player].has(Button::reset) && !hero.is_in_bubble();
        if (!done_dying && !resets && !hero.rescue.is_due) continue;
        const Hero* partner = state_.partner_of(hero);
        if (partner != nullptr && partner->is_active() && !both_reset) {
            put_in_bubble(context(player));
        } else if (partner == nullptr || partner->alive() || partner->mode_ticks >= dying_ticks || !done_dying ||
                   resets) {
            respawn(player, !done_dying && !resets);
            return true;
        }
    }
    return false;
}

void Simulation::tick(Input input) {
    events_.clear();
    ++state_.tick;
    const bool has_respawned = add_or_remove_second_hero(input);
    if (state_.is_won()) input = {};
    PerPlayer pressed{};
    for (int player = 0; player < state_.player_count(); ++player) {
        const Input held = input.of_player(player);
        pressed[player] = held.without(std::exchange(state_.hero_of(player).held, held));
    }
    if (!has_respawned && !handle_failures(pressed)) advance(pressed);
}

// A hero who may rest on the other moves last, so that he knows how far he has been carried.
std::array<Vec2, most_players> Simulation::move_heroes() {
    const auto order = [](const Hero& hero) { return std::pair(hero.mode == HeroMode::carried, hero.motion.centre.y); };
    const int first = state_.second_hero && order(*state_.second_hero) < order(state_.hero) ? 1 : 0;
    std::array<Vec2, most_players> moved{};
    for (int turn = 0; turn < state_.player_count(); ++turn) {
        const int player = turn == 0 ? first : 1 - first;
        const Hero& hero = state_.hero_of(player);
        const Vec2 was_at = hero.motion.centre;
        if (hero.is_active()) move_hero(context(player), moved[1 - player]);
        moved[player] = hero.motion.centre - was_at;
        if (state_.second_hero) track_doorways(context(player), was_at);
    }
    return moved;
}

void Simulation::advance(const PerPlayer& pressed) {
    const GameContext tick_context = context(state_.player_nearest(state_.hero.motion.centre));
    const int players = state_.player_count();
    const EntityId checkpoint_before = state_.progress.checkpoint;
    streamer_.update(tick_context);
    for (int player = 0; player < players; ++player) {
        if (state_.hero_of(player).is_active()) steer_hero(context(player), pressed[player]);
    }
    step_logic(tick_context);
    tick_entities(tick_context);
    carry_riders(tick_context);
    const std::array proxies{proxy_of(state_.hero), proxy_of(state_.hero_of(players - 1))};
    world_->step(std::span(proxies).first(players));
    move_entities(tick_context);
    move_shots(tick_context, move_heroes());
    handle_hero_touches(tick_context);
    if (players > 1) keep_heroes_together(tick_context, state_.progress.checkpoint != checkpoint_before);
    erase_removed_entities(tick_context);
}

}  // namespace fox
