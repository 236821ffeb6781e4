#pragma once

#include <cmath>

namespace fox {

// The rules advance in fixed steps called ticks.
inline constexpr int ticks_per_second = 120;
inline constexpr double tick_s = 1.0 / ticks_per_second;

inline int ticks_in(double seconds) {
    return static_cast<int>(std::lround(seconds * ticks_per_second));
}

constexpr void count_down(int& ticks) {
    if (ticks > 0) --ticks;
}

}  // namespace fox
