#pragma once

#include "prover/rating/rating.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// What the editor draws for the prover and the model player, besides their dots and crosses.
struct TrialMarks {
    std::span<const Vec2> waypoints;
    std::span<const Vec2> missed_collectibles;
    std::span<const Rating::Place> worst_places;
};

void draw_trial_marks(const Painter& world, const TrialMarks& marks);

// Returns the deaths and the hurts of an average trial at the place, as in "1.3 deaths, 0.2 hurts".
std::string mishaps_text(const Rating::Place& place);

}  // namespace fox
