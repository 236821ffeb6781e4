#pragma once

#include "formats/document.hpp"

namespace fox {

// The document in its canonical layout: the outermost lists have an entry a line, and any other value is on one line
// if it fits and holds no comment. Comments, single blank lines between entries, the order of keys and the spelling
// of every value are kept.
std::string canonical_layout(const Document& document);

}  // namespace fox
