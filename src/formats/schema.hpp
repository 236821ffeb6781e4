#pragma once

#include <string>

namespace fox {

// The JSON Schema (draft 7) of a level.
std::string level_schema();

}  // namespace fox
