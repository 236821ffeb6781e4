#pragma once

#include <algorithm>

#include "core/art/sprite.hpp"

namespace fox {

// Returns the tone for a brightness from 0 to 1. There must be at least two tones.
inline Colour tone_at(const Tones& tones, double brightness) {
    const double place = brightness * static_cast<double>(tones.size() - 1);
    const size_t index = std::min(static_cast<size_t>(place), tones.size() - 2);
    const double share = place - static_cast<double>(index);
    const Colour dark = tones[index];
    const Colour light = tones[index + 1];
    return colour_from_rgba(mix(dark.red(), light.red(), share), mix(dark.green(), light.green(), share),
                            mix(dark.blue(), light.blue(), share), mix(dark.opacity, light.opacity, share));
}

// Returns the colour as the tones would recolour a pixel of it. Its opacity does not change.
inline Colour toned(Colour colour, const Tones& tones) {
    if (tones.empty()) return colour;
    const Colour tone = tone_at(tones, 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue());
    return colour_from_rgba(mix(colour.red(), tone.red(), tone.opacity),
                            mix(colour.green(), tone.green(), tone.opacity),
                            mix(colour.blue(), tone.blue(), tone.opacity), colour.opacity);
}

}  // namespace fox
