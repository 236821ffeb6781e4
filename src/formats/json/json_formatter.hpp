#pragma once

#include "formats/json/json_document.hpp"

namespace fox {

// Returns the document's text in the canonical layout. The outermost lists have one entry on each line, and any other
// value takes one line if it fits and holds no comment. Comments, single blank lines between entries, the order of keys
// and the way each value is written are preserved.
std::string format_json(const JsonDocument& document);

}  // namespace fox
