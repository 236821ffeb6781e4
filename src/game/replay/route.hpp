#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/replay/recording.hpp"

namespace fox {

// Buttons that are held until the hero has run to a place, or else for a time.
struct RouteMove {
    Input held;
    std::optional<double> until_x;
    double seconds = 0;

    friend bool operator==(const RouteMove&, const RouteMove&) = default;
};

// A short part of a route, which begins and ends with the hero on the ground or afloat.
struct RouteLeg {
    // The moves are only a first guess at how to get there. A follower changes them until the rest holds.
    std::vector<RouteMove> moves;
    Vec2 to;               // Where the hero's feet end up.
    double speed_mps = 0;  // His speed to the right there, if it is more than a run gives. Otherwise it is 0.
    IdSet turns_on;        // The switches, enemies and boss phases that this leg turns on for good.
    std::vector<std::pair<EntityId, Vec2>> moved;  // Where it leaves the centres of the objects that it moves.
    int hurts = 0;                                 // How many hearts it may cost.

    friend bool operator==(const RouteLeg&, const RouteLeg&) = default;
};

// A way through a level, as what the player means to do. Unlike a recording, it outlasts a small change of the level or
// the rules. Its last leg ends in a win.
using Route = std::vector<RouteLeg>;

// The run and the route that are stored beside a level. Either may be missing or out of date.
struct StoredRunAndRoute {
    std::optional<InputRecording> run;
    std::optional<Route> route;
};

}  // namespace fox
