#pragma once

#include <polyclipping/clipper.hpp>

#include "core/math/polyline.hpp"

// Helpers for Clipper, the polygon library that merges the ground. Clipper works in integer coordinates.
namespace fox::tiled {

namespace cl = ClipperLib;

inline constexpr double units_per_metre = 1000;

// These convert between metres and Clipper's units. They swap x and y, because Clipper sweeps along y and levels are
// long rather than tall.
cl::Path to_path(const Polyline& points);
Polyline from_path(const cl::Path& path);

// Moves the edges of the polygons outwards by `by_m`, or inwards if it is negative.
cl::Paths offset_paths(const cl::Paths& paths, double by_m, double mitre_limit);

// Returns outlines for back walls: the air that the merged ground surrounds, or nearly surrounds.
cl::Paths find_caves(const cl::Paths& ground);

}  // namespace fox::tiled
