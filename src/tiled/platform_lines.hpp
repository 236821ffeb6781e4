#pragma once

#include "tiled/figures.hpp"

namespace fox::tiled {

// The upper surfaces of one-way figures in metres, joined where they meet. Each runs from left to right, and its
// points are on whole millimetres.
std::vector<Polyline> platform_lines(const std::vector<Figure>& figures);

}  // namespace fox::tiled
