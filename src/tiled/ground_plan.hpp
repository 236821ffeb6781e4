#pragma once

#include "game/level.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

struct Ground {
    TerrainPlan plan;
    std::vector<Polyline> backdrops;
};

// The level's terrain: merged solids, platforms, and rungs in place of ladders. Throws a Refusal if there is none.
Ground plan_ground(const Survey& survey, const Tuning& tuning, Notes& notes);

}  // namespace fox::tiled
