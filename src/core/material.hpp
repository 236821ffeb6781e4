#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace fox {

// What a surface is made of. The hero slides on ice, and burrowers dig only in earth.
enum class Material : uint8_t { earth, stone, ice, wood };

inline constexpr std::array<std::string_view, 4> material_names{"earth", "stone", "ice", "wood"};
// Terrain cannot be wood, so that no theme needs art for it. Only platforms, props and entities are wooden.
inline constexpr std::span<const std::string_view> terrain_material_names = std::span(material_names).first(3);

}  // namespace fox
