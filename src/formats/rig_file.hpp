#pragma once

#include "core/rig.hpp"
#include "formats/value_reader.hpp"

namespace fox {

// The rig is only fit to use if no error was added.
Rig read_rig(const ValueReader& root, const ByName<Sprite>& sprites);

}  // namespace fox
