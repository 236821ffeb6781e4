#pragma once

#include <set>

#include "tiled/draft.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

// Notes what a find became, how that differs from the map, and which of its properties were not used. `linked` has
// the ids of the objects that it follows or works in the level.
void note_placed_thing(const Find& find, const Draft& draft, const std::set<int64_t>& linked, Notes& notes);

}  // namespace fox::tiled
