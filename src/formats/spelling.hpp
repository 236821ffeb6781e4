#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace fox {

// The index of the name that is this word in any letter case.
std::optional<size_t> find_name(std::string_view word, std::span<const std::string_view> names);

// The end of a message about a word that is none of the names: the likeliest one, or else the list.
std::string suggestion(std::string_view word, std::span<const std::string_view> names);

// The whole text as a finite number, whatever the locale.
std::optional<double> number_in(std::string_view text);

// Of the letters A to Z only.
std::string lower_case(std::string text);

}  // namespace fox
