#pragma once

#include <string>
#include <string_view>
#include <vector>

// These functions match the names that map authors use against lists of keywords.
namespace fox::tiled {

// Splits a name into lower-case words at capitals, digits and punctuation: "mainPlayer_2" gives "main" and "player".
std::vector<std::string> split_words(std::string_view name);

// Joins the name's words in lower case, so that "Left Top", "left_top" and "LeftTop" all give "lefttop".
std::string normalised_name(std::string_view name);

// Returns the name's words, each pair of neighbouring words joined, and the possible singulars of all of those.
std::vector<std::string> search_terms(std::string_view name);

// Returns whether the term is in a space-separated list.
bool is_in_list(std::string_view term, std::string_view list);

// Returns whether any of the name's search terms is in a space-separated list.
bool has_term(std::string_view name, std::string_view list);

// Converts a map's text to a JSON string that a level accepts: on one line, not too long, and in valid UTF-8.
std::string to_level_string(std::string_view words);

}  // namespace fox::tiled
