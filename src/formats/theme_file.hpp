#pragma once

#include "core/art.hpp"
#include "formats/value_reader.hpp"

namespace fox {

// The theme is only fit to use if no error was added.
Theme read_theme(const ValueReader& root, const Art& art);

}  // namespace fox
