#pragma once

#include "editor/workbench.hpp"

namespace fox {

// After a hill or a platform has been reshaped, raises or lowers what stood on it.
void keep_on_the_ground(Workbench& bench, Polyline before, Polyline after);

}  // namespace fox
