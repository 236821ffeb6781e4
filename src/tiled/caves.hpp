#pragma once

#include "tiled/clipper_paths.hpp"

namespace fox::tiled {

// The air that merged ground surrounds, or all but surrounds, as outlines for back walls.
cl::Paths caves_in(const cl::Paths& ground);

}  // namespace fox::tiled
