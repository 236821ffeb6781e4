#pragma once

#include "tiled/draft.hpp"
#include "tiled/ground_plan.hpp"

namespace fox::tiled {

struct Heading {
    std::string name;
    std::string theme;
    Vec2 start;
};

// The level in its canonical layout. It is read back as `check` would, and a Refusal is thrown if that finds an error.
std::string level_text(const Heading& heading, const Ground& ground, const std::vector<Draft>& drafts,
                       const Tuning& tuning);

}  // namespace fox::tiled
