#pragma once

#include "tiled/batches.hpp"

// Which parts of a map lie under its start and its things. That is the best sign of what its author meant as ground.
namespace fox::tiled {

// A thing that would not be placed over nothing.
struct Stander {
    Vec2 at_px;
    bool is_start = false;
};

// The starts, and then a sample of the others.
std::vector<Stander> standers_in(const Map& map, const std::vector<Batch>& batches);

// For each stander, whether some of the batch is below it. A stander that is inside the batch's tiles is not held up.
std::vector<bool> held_up_by(const Map& map, const Batch& batch, const std::vector<Stander>& standers);

}  // namespace fox::tiled
