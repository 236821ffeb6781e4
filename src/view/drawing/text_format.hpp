#pragma once

#include "core/input/bindings.hpp"

namespace fox {

// Formats a time as minutes, seconds and hundredths, such as "1:07.25".
std::string clock_text(int ticks);
// Formats a time without the hundredths, such as "1:07".
std::string par_text(int ticks);
// Formats a time to aim for. It has hundredths only if it is not a whole number of seconds.
std::string target_text(int ticks);
// Formats a difference in seconds with its sign, such as "+1.25".
std::string time_difference_text(int ticks);

// Replaces each {action} in the text with the name of its key. All other text stays as it is.
std::string with_key_names(std::string text, const KeyNames& keys);

inline constexpr std::array<std::string_view, 3> credits{
    "Code, art, music and levels\nmade by language models",
    "Built on SDL, Box2D, Cairo, Clipper, fmt,\nDear ImGui, nlohmann/json and more",
    "Comfortaa font by Johan Aakerlund\nFluidR3 instruments by Frank Wen"};

}  // namespace fox
