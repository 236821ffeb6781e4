#pragma once

#include <set>

#include "tiled/lot.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

// Makes an object of every find that is one of our kinds, and of each door that a switch or an enemy names.
// Returns the ids of the objects that they name.
std::set<int64_t> furnish(const Survey& survey, std::optional<Vec2> start, Lot& lot, Notes& notes);

}  // namespace fox::tiled
