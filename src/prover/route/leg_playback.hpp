#pragma once

#include "game/replay/route.hpp"
#include "game/sim/game_state.hpp"

// Plays one leg of a route with the game's state in view, so that a small drift is corrected by the next move.
namespace fox {

// A move of a leg, and how much later than written it ends.
struct PlannedMove {
    RouteMove move;
    int shift_ticks = 0;
};
using LegPlan = std::vector<PlannedMove>;

LegPlan plan_of(const RouteLeg& leg);

// Returns one leg that does the work of several in a row.
RouteLeg joined_legs(std::span<const RouteLeg> legs);

// Returns whether the hero could jump now.
inline bool has_footing(const Hero& hero) {
    return hero.is_supported() || hero.coyote_ticks > 1;
}

// Hands out a plan's buttons a tick at a time. After the last move it holds them until the hero has landed.
class LegPlayback {
public:
    explicit LegPlayback(LegPlan plan) : plan_(std::move(plan)) {}

    // Returns nothing when the plan is over.
    std::optional<Input> next(const GameState& state);

    size_t move_index() const { return index_; }
    // Makes the current move end this much later than planned.
    void set_timing_error(int ticks) { error_ticks_ = ticks; }
    // Returns what is left of the plan, without the timing error.
    LegPlan remaining() const;

private:
    bool is_move_over(const Hero& hero);

    LegPlan plan_;
    size_t index_ = 0;
    int move_ticks_ = 0;
    int error_ticks_ = 0;
    int stuck_ticks_ = 0;
    double farthest_ = 0;  // How far the current move has taken the hero in its own direction.
};

// Returns how far a state is from the end of the leg, in metres or their like, or nothing if it has not got there.
std::optional<double> arrival_error(const RouteLeg& leg, const GameState& state, double hero_radius_m);

}  // namespace fox
