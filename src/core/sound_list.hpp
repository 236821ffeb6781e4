#pragma once

#include <string_view>
#include <vector>

namespace fox {

// A sound that the `view` layer asks the `platform` layer to play.
struct SoundCue {
    std::string_view name;
    double volume = 1;
    double pan = 0;    // -1 is left, 1 is right.
    double pitch = 1;  // This multiplies the playback speed.
};

using SoundList = std::vector<SoundCue>;

}  // namespace fox
