#pragma once

#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// The small plants all along the ground. They sway, and spring back after the hero has brushed through them.
class Tufts {
public:
    Tufts(const Level& level, ArtPicker& art);

    void advance(const Simulation& simulation);
    void draw(const Painter& painter, const Bounds& area, double seconds) const;

private:
    struct Bend {
        double y = 0;  // Of the ground on which it was brushed.
        double lean = 0;
        double speed = 0;
    };

    const Terrain& terrain_;
    std::vector<const Sprite*> sprites_;
    std::map<int, Bend> bends_;  // By cell.
};

}  // namespace fox
