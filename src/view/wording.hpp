#pragma once

#include "core/bindings.hpp"

namespace fox {

// Minutes, seconds and hundredths: 1:07.25
std::string clock_text(int ticks);
// Without the hundredths.
std::string par_text(int ticks);
// With its sign: +1.25
std::string lead_text(int ticks);

// Puts the key's name in place of each {action}. All other text stays as it is.
std::string with_key_names(std::string text, const KeyNames& keys);

inline constexpr std::array<std::string_view, 3> credits{
    "Code, art, music and levels\nmade by language models",
    "Built on SDL, Box2D, Cairo, Clipper, fmt,\nDear ImGui, nlohmann/json and more",
    "Comfortaa font by Johan Aakerlund\nFluidR3 instruments by Frank Wen"};

}  // namespace fox
