#pragma once

#include <optional>
#include <string>

namespace fox {

// UTF-8 with no byte-order mark and with \n between lines. Nothing if the bytes are not text.
std::optional<std::string> to_utf8(std::string bytes);

}  // namespace fox
