#pragma once

#include <optional>
#include <string>

#include "formats/io/source_text.hpp"

namespace fox {

// Decodes a file's bytes as UTF-8, or in the encoding that their byte-order mark names. The result has no mark, and its
// lines end in \n. The first byte that is not text is reported with its line and column.
std::optional<SourceText> decode_text(std::string file, std::string bytes, Diagnostics& diagnostics);

}  // namespace fox
