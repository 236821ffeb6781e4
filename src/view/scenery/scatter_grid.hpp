#pragma once

#include "core/math/bounds.hpp"

namespace fox {

// Plants and ambient effects are scattered over a grid of cells. A cell's number seeds every random choice in it, so
// nothing has to be stored.
inline int cell_of(double metres, double cell_m) {
    return static_cast<int>(std::floor(metres / cell_m));
}

// Calls `visit` with the number of each column of cells that is within `reach_m` of the area.
template <class Visit>
void for_each_cell(const Bounds& area, double cell_m, double reach_m, Visit visit) {
    const int last = cell_of(area.max.x + reach_m, cell_m);
    for (int cell = cell_of(area.min.x - reach_m, cell_m); cell <= last; ++cell) visit(cell);
}

}  // namespace fox
