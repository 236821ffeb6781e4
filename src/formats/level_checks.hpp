#pragma once

#include "formats/value_reader.hpp"
#include "game/level.hpp"

namespace fox {

// Where a level's parts are in its file.
struct LevelPlaces {
    std::optional<ValueReader> start;
    std::vector<ValueReader> objects;
    bool is_whole = true;  // If a part could not be read, missing ground proves nothing.
};

// For a level that has not been built yet. Reports one whose bridges would take too much memory to build.
bool check_part_count(const Level& level, const Tuning& tuning, const LevelPlaces& places);

// Reports what is well written but cannot be meant: a start in a wall, a pile on one spot and the like.
void check_design(const Level& level, const Tuning& tuning, const LevelPlaces& places);

}  // namespace fox
