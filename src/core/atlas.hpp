#pragma once

#include "core/polyline.hpp"
#include "core/rig.hpp"

namespace fox {

// One world's page of the map, in metres about its middle.
struct MapPage {
    struct Figure {
        const Rig* rig = nullptr;
        Vec2 at;
        double scale = 1;
    };

    std::string name;
    const Sprite* picture = nullptr;
    Polyline spots;  // Its levels, and then its bonus level.
    std::vector<Figure> figures;
};

// By the worlds' folders.
using Atlas = ByName<MapPage>;

}  // namespace fox
