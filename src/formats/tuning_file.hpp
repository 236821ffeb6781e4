#pragma once

#include "formats/document.hpp"
#include "game/tuning.hpp"

namespace fox {

std::optional<Tuning> read_tuning(const Document& document, Diagnostics& diagnostics);

}  // namespace fox
