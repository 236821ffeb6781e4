#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Interprets words that a user typed, and suggests corrections.
namespace fox {

// Returns the index of the name that equals `word`, ignoring letter case.
std::optional<size_t> find_name(std::string_view word, std::span<const std::string_view> names);

// Returns the end of a message about an unknown word: either "; did you mean ...?" or a list of the choices. It is
// empty if there is no good guess and there are too many names to list.
std::string spelling_suggestion(std::string_view word, std::span<const std::string_view> names);

// Parses the whole text as a finite number, whatever the locale.
std::optional<double> parse_number(std::string_view text);

// Only the letters A to Z are changed.
std::string lower_case(std::string text);

}  // namespace fox
