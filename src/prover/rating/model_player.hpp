#pragma once

#include <functional>

#include "game/replay/route.hpp"
#include "game/sim/simulation.hpp"
#include "prover/path/path_follower.hpp"
#include "prover/rating/skill.hpp"

// A simulated person who knows a route, and plays it with human flaws. docs/difficulty.md explains the model.
namespace fox {

// It is called after every tick of one trial, and returns the part of the level that the camera shows.
using ViewTracker = std::function<Bounds(const Simulation&)>;

// What the model player is given for a trial.
struct ModelPlayerSetup {
    Route route;
    std::vector<GameState> leg_starts;  // The state at the start of each leg, in a flawless run.
    Skill skill;
    std::function<ViewTracker()> make_view;
};

// A death or a lost heart.
struct DeathOrHurt {
    Vec2 at;  // After a fall into a pit, this is where the hero last had footing.
    bool is_death = false;
    EntityId late_threat = no_entity;  // What did it, if that came into view too late to be answered.
};

// What happened in one attempt at the whole level.
struct TrialResult {
    bool is_won = false;
    int ticks = 0;
    int misses = 0;        // How often a leg did not end where it should, though the hero lived.
    Polyline places_lost;  // Where the player found no way back to the route, and was put back on it.
    std::vector<DeathOrHurt> mishaps;
};

// Plays until the level is won, or until the player gives up. The same seed gives the same result.
TrialResult play_trial(const ProverContext& context, const ModelPlayerSetup& setup, uint64_t seed);

}  // namespace fox
