#pragma once

#include "formats/document.hpp"
#include "game/level.hpp"

namespace fox {

// Warns of what plays but is probably unfinished, such as a door that nothing opens. That is for an author who asks,
// and not for a player. The level must have been read from this document.
void report_loose_ends(const Document& document, const Level& level, Diagnostics& diagnostics);

}  // namespace fox
