#include "prover/route/route_from_run.hpp"

#include "prover/route/leg_playback.hpp"

namespace fox {
namespace {

constexpr int min_leg_ticks = 45;
constexpr int long_leg_ticks = 400;
constexpr int acorn_flight_ticks = 360;
// A leg ends only this long after a landing, so that a small change leaves the hero on the ground.
constexpr int margin_ticks = 6;
// It ends at least this long before the buttons change, which leaves room for an earlier press.
constexpr int run_up_ticks = 24;
// If there is time, it ends this long after a landing, which leaves room for a longer jump.
constexpr int run_out_ticks = 30;
constexpr double min_move_speed_mps = 1.5;
constexpr double min_moved_m = 0.5;
constexpr double moved_reach_m = 14;

// Collects the moves and the facts of one leg after another.
class RouteBuilder {
public:
    RouteBuilder(const Simulation& simulation, std::vector<GameState>* leg_starts)
        : simulation_(simulation), state_(simulation.state()), leg_starts_(leg_starts) {
        begin_leg();
    }

    // Call this after each tick, with the number of ticks for which the same buttons will still be held.
    void add_tick(Input held, int ticks_left) {
        const Hero& hero = state_.hero;
        ++move_ticks_;
        has_teleported_ = has_teleported_ || simulation_.reported(events::teleported);
        supported_ticks_ = hero.is_supported() ? supported_ticks_ + 1 : 0;
        leg_.hurts += static_cast<int>(hero.health < std::exchange(health_, hero.health));
        if (move_ticks_ == 1 && held.has(Button::bounce)) acorn_lands_by_tick_ = state_.tick + acorn_flight_ticks;
        if (std::exchange(latched_count_, state_.progress.latched.size()) != state_.progress.latched.size())
            acorn_lands_by_tick_ = 0;
        const bool is_over = state_.is_won() || !hero.alive();
        const bool ends_leg = is_over || is_good_place_to_end(held, ticks_left);
        if (ends_leg || ticks_left == 0) end_move(held);
        if (ends_leg) end_leg();
        farthest_ = move_ticks_ == 0 ? -world_limit_m : std::max(farthest_, held.horizontal() * hero.motion.centre.x);
        last_x_ = hero.motion.centre.x;
    }

    Route finish() {
        if (!leg_.moves.empty()) end_leg();
        if (leg_starts_ != nullptr) leg_starts_->resize(route_.size());
        return std::move(route_);
    }

private:
    bool is_good_place_to_end(Input held, int ticks_left) const {
        if (supported_ticks_ < margin_ticks || ticks_left < run_up_ticks || is_in_the_middle_of_a_move()) return false;
        if (state_.progress.checkpoint != start_.progress.checkpoint) return true;
        const int ticks = state_.tick - start_.tick;
        if (state_.tick < acorn_lands_by_tick_) return false;
        if (supported_ticks_ < run_out_ticks && ticks_left > run_up_ticks) return false;
        if (ticks >= long_leg_ticks && held != Input{}) return true;
        // A shot belongs to the same leg as what it hits, and a wait to the same leg as what it waits for.
        const bool has_shot_in_flight =
            std::ranges::any_of(state_.shots, [](const Shot& shot) { return !shot.type->hurts_hero; });
        return !leg_.moves.empty() && ticks >= min_leg_ticks && move_ticks_ >= margin_ticks && !has_shot_in_flight &&
               !held.has(Button::jump) && (held != Input{} || has_left_the_ground());
    }

    // A leg says only where the hero is and how fast, so it cannot end while there is more to say than that.
    bool is_in_the_middle_of_a_move() const {
        const Hero& hero = state_.hero;
        const bool is_on_a_floor = simulation_.tuning().walker_settings(0).can_stand_on(hero.ground.normal);
        return hero.is_holding() || hero.mode == HeroMode::winding_up || hero.loop.index >= 0 || !is_on_a_floor ||
               std::ranges::any_of(state_.loaded, &Entity::is_thrown);
    }

    bool has_left_the_ground() const { return supported_ticks_ < state_.tick - start_.tick; }

    // A move ends at a place if that is what the player went by: he was running on firm ground, and had just got there.
    void end_move(Input held) {
        const Hero& hero = state_.hero;
        const double x = hero.motion.centre.x;
        const int heading = held.horizontal();
        const bool ends_at_a_place = heading * (x - last_x_) > min_move_speed_mps * tick_s && !has_teleported_ &&
                                     heading * x > farthest_ && has_footing(hero) &&
                                     length(hero.ground.ground_velocity) < 0.3 &&
                                     (!held.has(Button::jump) || move_ticks_ > ticks_in(0.6));
        leg_.moves.push_back(ends_at_a_place ? RouteMove{held, (x + last_x_) / 2}
                                             : RouteMove{held, std::nullopt, move_ticks_ * tick_s});
        move_ticks_ = 0;
        has_teleported_ = false;
    }

    void end_leg() {
        const Hero& hero = state_.hero;
        leg_.to = simulation_.hero_feet();
        if (std::abs(hero.ground.speed_mps) > 1.15 * simulation_.tuning().hero.run_speed_mps)
            leg_.speed_mps = hero.ground.speed_mps;
        for (const EntityId id : state_.progress.latched) {
            if (!start_.progress.latched.contains(id)) leg_.turns_on.insert(id);
        }
        for (const Entity& entity : state_.loaded) {
            const Entity* before = start_.find_loaded(entity.id);
            const Vec2 centre = entity.motion.centre;
            // One that is still on the move is not where it will stay, unless the hero is taking it there.
            const bool is_placed = length(entity.motion.velocity) < 0.5 || hero.push.entity == entity.id ||
                                   hero.ground.body.entity == entity.id;
            const LevelObject& object = simulation_.level().objects[entity.id];
            // What a spawner makes has no name or place by which a route could know it.
            if (object.spec.pushable && object.spawner == no_entity && before != nullptr && is_placed &&
                distance(before->motion.centre, centre) > min_moved_m && distance(centre, leg_.to) < moved_reach_m)
                leg_.moved.emplace_back(entity.id, centre);
        }
        route_.push_back(std::exchange(leg_, {}));
        begin_leg();
    }

    void begin_leg() {
        start_ = state_;
        if (leg_starts_ != nullptr) leg_starts_->push_back(state_);
    }

    const Simulation& simulation_;
    const GameState& state_;
    std::vector<GameState>* leg_starts_;
    Route route_;
    RouteLeg leg_;
    GameState start_;
    int move_ticks_ = 0;
    bool has_teleported_ = false;  // A move that goes through a portal may pass its end twice, so it ends by time.
    int supported_ticks_ = 0;
    int health_ = state_.hero.health;
    double last_x_ = state_.hero.motion.centre.x;
    double farthest_ = -world_limit_m;  // How far this move has taken the hero in its own direction.
    int acorn_lands_by_tick_ = 0;
    size_t latched_count_ = state_.progress.latched.size();
};

}  // namespace

Route route_from_run(const Level& level, const Tuning& tuning, const InputSequence& inputs,
                     std::vector<GameState>* leg_starts) {
    Simulation simulation(level, tuning);
    RouteBuilder builder(simulation, leg_starts);
    InputRecording joined;
    for (const auto& [ticks, held] : inputs) joined.add(held, ticks);
    for (const auto& [ticks, held] : joined.spans) {
        for (int left = ticks - 1; left >= 0 && simulation.state().hero_is_in_play(); --left) {
            simulation.tick(held);
            builder.add_tick(held, left);
        }
    }
    return builder.finish();
}

}  // namespace fox
