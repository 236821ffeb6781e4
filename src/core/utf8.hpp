#pragma once

#include <utf8.h>

#include <string_view>

namespace fox {

// Returns the longest prefix that is valid UTF-8 and fits in `max_bytes`. It never cuts through a character.
inline std::string_view truncate_utf8(std::string_view text, size_t max_bytes) {
    text = text.substr(0, max_bytes);
    return {text.begin(), utf8::find_invalid(text.begin(), text.end())};
}

inline int count_characters(std::string_view text) {
    text = truncate_utf8(text, text.size());
    return static_cast<int>(utf8::unchecked::distance(text.begin(), text.end()));
}

}  // namespace fox
