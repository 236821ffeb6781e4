#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace fox {

// What a surface is made of. The hero slides on ice, and burrowers dig only in earth.
enum class Material : uint8_t { earth, stone, ice, wood };

inline constexpr std::array<std::string_view, 4> material_names{"earth", "stone", "ice", "wood"};
// Wood is for platforms, props and things, so no theme has to draw a hill of it.
inline constexpr std::span<const std::string_view> terrain_material_names = std::span(material_names).first(3);

}  // namespace fox
