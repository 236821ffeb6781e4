#pragma once

#include "prover/search/input_sequences.hpp"

namespace fox {

// The important facts about one moment of a run. Another run compares itself with them to tell that it has got as far.
struct Waypoint {
    int tick = 0;
    Vec2 hero;
    bool is_steady = false;  // The hero is on the ground or afloat.
    int health = 0;
    IdSet latched;
    // The pushable entities near the hero that have left their starting positions.
    std::vector<std::pair<EntityId, Vec2>> moved;
    IdSet fetched;  // The collectibles that a detour was made for.
    // The hero's speed to the right if it is faster than running, or else 0. He may need that speed for a jump.
    double required_speed_mps = 0;

    EntityId checkpoint = no_entity;

    static Waypoint of(const Level& level, const GameState& state);
    bool is_matched_by(const GameState& state, double hero_tolerance_m, double entity_tolerance_m) const;
};

// Some inputs, and the waypoint that they led to.
struct PathStep {
    InputSequence move;
    Waypoint waypoint;
    bool is_given = false;                // The step comes from SearchRequest::given.
    EntityId entered_barrel = no_entity;  // The step ends on the very tick on which this barrel catches the hero.
};

// A way through a level, found on restored copies of the game state. Its inputs may not work in one continuous run.
using SearchPath = std::vector<PathStep>;

InputSequence inputs_of(const SearchPath& path);

}  // namespace fox
