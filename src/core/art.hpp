#pragma once

#include "core/theme.hpp"

namespace fox {

// Rigs and the theme point into it, so an Art moves but is never copied.
struct Art {
    Art() = default;
    Art(Art&&) = default;
    Art& operator=(Art&&) = default;

    std::string music_file(std::string_view piece) const { return folder + "/music/" + std::string(piece) + ".ogg"; }

    std::string folder;
    ByName<Sprite> sprites;
    ByName<Rig> rigs;
    Theme theme;
};

}  // namespace fox
