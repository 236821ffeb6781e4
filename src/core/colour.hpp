#pragma once

#include <cmath>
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

inline Colour colour_of(double red, double green, double blue, double opacity) {
    const auto byte = [](double share) { return static_cast<uint32_t>(std::lround(255 * share)); };
    return {byte(red) << 16U | byte(green) << 8U | byte(blue), opacity};
}

inline Colour in_light(Colour colour, Colour light) {
    return colour_of(colour.red() * light.red(), colour.green() * light.green(), colour.blue() * light.blue(),
                     colour.opacity);
}

inline Colour laid_over(Colour top, Colour under) {
    const double opacity = top.opacity + under.opacity * (1 - top.opacity);
    if (opacity == 0) return transparent;
    const auto blend = [&](double own, double other) { return std::lerp(other, own, top.opacity / opacity); };
    return colour_of(blend(top.red(), under.red()), blend(top.green(), under.green()), blend(top.blue(), under.blue()),
                     opacity);
}

}  // namespace fox
