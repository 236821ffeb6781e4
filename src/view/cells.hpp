#pragma once

#include "core/bounds.hpp"

namespace fox {

// What grows or flies by itself belongs to a column of the world, whose number seeds all its choices.
inline int cell_of(double metres, double cell_m) {
    return static_cast<int>(std::floor(metres / cell_m));
}

template <class Visit>
void for_each_cell(const Bounds& area, double cell_m, double reach_m, Visit visit) {
    const int last = cell_of(area.max.x + reach_m, cell_m);
    for (int cell = cell_of(area.min.x - reach_m, cell_m); cell <= last; ++cell) visit(cell);
}

}  // namespace fox
