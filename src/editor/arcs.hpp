#pragma once

#include "game/level.hpp"

namespace fox {

// Where the hero's feet go from the ground under a point, by the game's own rules: to the left, then to the right.
struct Arcs {
    std::vector<Polyline> jumps;  // Held, from a run.
    std::vector<Polyline> rolls;
};

// With no ground near, he sets off from the point itself.
Arcs arcs_from(const Level& level, const Tuning& tuning, Vec2 point);

// The centre of a hero who is put down here, or on top of the ground that the point is in.
Vec2 room_for_the_hero(const Level& level, const Tuning& tuning, Vec2 point);

}  // namespace fox
