#pragma once

#include <set>

#include "tiled/lot.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

// At each marked exit; or else at the farthest door that no switch works; or else at the farthest of the
// safe places that he seems able to reach.
void add_goals(const Survey& survey, const std::set<int64_t>& worked, const Polyline& reached, Vec2 start, Lot& lot,
               Notes& notes);

}  // namespace fox::tiled
