#pragma once

#include "core/art/sprite.hpp"
#include "core/art/theme.hpp"
#include "core/math/polyline.hpp"

namespace fox {

// The sprites, rigs and theme that a level can use. Rigs and the theme hold pointers into the library, so it can be
// moved but not copied.
struct ArtLibrary {
    ArtLibrary() = default;
    ArtLibrary(ArtLibrary&&) = default;
    ArtLibrary& operator=(ArtLibrary&&) = default;

    std::string music_file(std::string_view name) const { return folder + "/music/" + std::string(name) + ".ogg"; }

    std::string folder;
    NameMap<Sprite> sprites;
    NameMap<Rig> rigs;
    Theme theme;
};

// One world's page of the world map. Positions are in metres from the page's centre.
struct WorldMapLayout {
    // An animated rig that stands on the page.
    struct Decoration {
        const Rig* rig = nullptr;
        Vec2 at;
        double scale = 1;
        bool is_boss = false;  // It leaves when the last main level of its world is won.
        int cubs_needed = 0;   // It appears when this many of the pack's cubs have been rescued.
        bool grows = false;    // Its clip "grow" is played as far as the share of the pack's leaves that is found.
    };
    // The course of a link that the game draws. `from` and `to` are indexes into `level_positions`.
    struct Path {
        int from = 0;
        int to = 0;
        Polyline bends;
    };

    std::string name;
    const Sprite* picture = nullptr;
    Polyline level_positions;  // The world's levels, in the order of the pack's list.
    std::vector<Decoration> decorations;
    bool draws_links = true;  // This is false if the picture already shows the paths between the levels.
    std::vector<Path> paths;
};

// The key is the `world` that a pack's manifest gives its levels.
using WorldMapPages = NameMap<WorldMapLayout>;

}  // namespace fox
