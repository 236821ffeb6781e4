#pragma once

#include <cmath>
#include <cstdint>

namespace fox {

// A colour as 0xRRGGBB, with an opacity from 0 to 1.
struct Colour {
    uint32_t rgb = 0;
    double opacity = 1;

    constexpr double red() const { return (rgb >> 16U & 0xffU) / 255.0; }
    constexpr double green() const { return (rgb >> 8U & 0xffU) / 255.0; }
    constexpr double blue() const { return (rgb & 0xffU) / 255.0; }
    constexpr Colour faded(double by) const { return {rgb, opacity * by}; }
};

inline constexpr Colour transparent{0, 0};

// Each argument is from 0 to 1.
inline Colour colour_from_rgba(double red, double green, double blue, double opacity) {
    const auto byte = [](double share) { return static_cast<uint32_t>(std::lround(255 * share)); };
    return {byte(red) << 16U | byte(green) << 8U | byte(blue), opacity};
}

// Returns the colour as it looks under a coloured light. Its opacity does not change.
inline Colour multiply_colours(Colour colour, Colour light) {
    return colour_from_rgba(colour.red() * light.red(), colour.green() * light.green(), colour.blue() * light.blue(),
                            colour.opacity);
}

// Returns the one colour that has the same effect as painting `under` and then `top`.
inline Colour blend_over(Colour top, Colour under) {
    const double opacity = top.opacity + under.opacity * (1 - top.opacity);
    if (opacity == 0) return transparent;
    const auto blend = [&](double top_value, double under_value) {
        return std::lerp(under_value, top_value, top.opacity / opacity);
    };
    return colour_from_rgba(blend(top.red(), under.red()), blend(top.green(), under.green()),
                            blend(top.blue(), under.blue()), opacity);
}

}  // namespace fox
