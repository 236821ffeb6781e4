#pragma once

#include <string>

namespace fox {

// The manual's page of every type of terrain and every kind, in Markdown.
std::string level_reference();

}  // namespace fox
