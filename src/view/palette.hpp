#pragma once

#include "core/colour.hpp"

// The colours of text and panels.
namespace fox::palette {

inline constexpr Colour cream{0xfffaeb};
inline constexpr Colour night{0x1e3a5c};
inline constexpr Colour ink{0x55292b};
inline constexpr Colour faint_ink{0x93603f};
inline constexpr Colour parchment{0xfff3da, 0.96};
inline constexpr Colour slate{0x141c2e, 0.93};
inline constexpr Colour alarm{0x8c1c34, 0.94};
inline constexpr Colour curtain{0x1d1428};

}  // namespace fox::palette
