#pragma once

#include <optional>
#include <string>

#include "formats/source_text.hpp"

namespace fox {

// Decodes a file's bytes as UTF-8, or as what their byte-order mark says. The result has no mark, and has \n between
// its lines. The first byte that is not text is reported with its line and column.
std::optional<SourceText> decode_text(std::string file, std::string bytes, Diagnostics& diagnostics);

// The text, if the bytes are text.
std::optional<std::string> to_utf8(std::string bytes);

}  // namespace fox
