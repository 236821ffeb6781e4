#pragma once

#include "core/math/polyline.hpp"

namespace fox {

// Returns the line's ends, and as few other points as keep it within the tolerance (the Douglas-Peucker algorithm).
Polyline simplified_line(const Polyline& line, double tolerance_m);

}  // namespace fox
