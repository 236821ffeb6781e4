#pragma once

#include "core/art.hpp"
#include "formats/document.hpp"
#include "game/level.hpp"

namespace fox {

inline constexpr int level_format = 1;
inline constexpr size_t most_objects = 200'000;

// Which of `themes` the level asks for. Its art is needed to read the rest.
std::optional<std::string> read_theme_name(const Document& document, std::span<const std::string_view> themes,
                                           Diagnostics& diagnostics);

// Without a theme, the names of props go unchecked.
std::optional<Level> read_level(const Document& document, const Tuning& tuning, const Theme* theme,
                                Diagnostics& diagnostics);

}  // namespace fox
