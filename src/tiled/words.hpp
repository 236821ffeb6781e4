#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fox::tiled {

// In lower case, split at capitals, digits and punctuation: "mainPlayer_2" is "main" and "player".
std::vector<std::string> words_in(std::string_view name);

// Its words run together, so that "Left Top", "left_top" and "LeftTop" are one name.
std::string plain_name(std::string_view name);

// The words, each pair of neighbours run together, and what the singular of any of those might be.
std::vector<std::string> terms_in(std::string_view name);

// Whether the term is one of a list that is parted by spaces.
bool is_among(std::string_view term, std::string_view list);

// A map's words as a JSON string that a level accepts: on one line, not too long, and in valid UTF-8.
std::string json_words(std::string_view words);

}  // namespace fox::tiled
