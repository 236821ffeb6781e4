#pragma once

#include "tiled/footholds.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

// Safe ground at or near the map's best mark of a start.
std::optional<Vec2> marked_start(const Survey& survey, const Lot& lot, Notes& notes);

// The leftmost safe ground that leads to much of the level. Throws a Refusal if he can stand nowhere.
Vec2 chosen_start(const Footholds& footholds, const Lot& lot, Notes& notes);

}  // namespace fox::tiled
