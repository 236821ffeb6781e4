#pragma once

#include "game/level.hpp"
#include "game/state.hpp"

namespace fox {

// Keeping every different state would drown the search in the combinations of where he and each crate can be.
// A state is instead a handful of separate facts, and is worth keeping if one of them has never been seen.
struct Facts {
    std::vector<uint64_t> telling;  // Where he is; where a crate is; what he stands on; what moves near him.
    uint64_t in_combination;        // Where he is, together with the rough state of all that he has changed.
};

Facts facts_of(const Level& level, const State& state);

}  // namespace fox
