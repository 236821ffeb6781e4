#pragma once

#include <polyclipping/clipper.hpp>

#include "core/polyline.hpp"

namespace fox::tiled {

namespace cl = ClipperLib;

inline constexpr double units_per_metre = 1000;

// x and y change places, because Clipper sweeps along y and levels are long rather than tall.
cl::Path to_path(const Polyline& points);
Polyline from_path(const cl::Path& path);

cl::Paths grown(const cl::Paths& paths, double by_m, double mitre_limit);

}  // namespace fox::tiled
