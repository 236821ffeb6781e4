#pragma once

#include "tiled/lot.hpp"
#include "tiled/survey.hpp"

namespace fox::tiled {

// Our only fixed hazard is spikes, so each of the map's becomes rows of them on the ground that it covers.
void lay_spikes(const Survey& survey, Lot& lot, Notes& notes);

}  // namespace fox::tiled
