#pragma once

#include <cstdint>

namespace fox {

struct Colour {
    uint32_t rgb = 0;
    double opacity = 1;

    constexpr double red() const { return (rgb >> 16U & 0xffU) / 255.0; }
    constexpr double green() const { return (rgb >> 8U & 0xffU) / 255.0; }
    constexpr double blue() const { return (rgb & 0xffU) / 255.0; }
    constexpr Colour faded(double by) const { return {rgb, opacity * by}; }
};

inline constexpr Colour transparent{0, 0};

}  // namespace fox
