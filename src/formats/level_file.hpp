#pragma once

#include "formats/object_reader.hpp"
#include "formats/scenery_reader.hpp"

namespace fox {

inline constexpr int level_format = 1;
inline constexpr Range par_range_s{1, 3600};
inline constexpr size_t most_objects = 200'000;

// The level's own "id", by which saves know it. It is empty if there is none, or after a warning.
std::string read_level_id(ObjectReader& level);

// Which of `themes` the level asks for. Its art is needed to read the rest.
std::optional<std::string> read_theme_name(const Document& document, std::span<const std::string_view> themes,
                                           Diagnostics& diagnostics);

std::optional<Level> read_level(const Document& document, const Tuning& tuning, Wardrobe& wardrobe,
                                Diagnostics& diagnostics);

// For an editor to show: whatever can be read, with no links and no complaints.
Level read_draft(const Document& document, const Tuning& tuning, Wardrobe& wardrobe);

}  // namespace fox
