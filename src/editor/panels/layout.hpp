#pragma once

#include "core/bounds.hpp"

namespace fox {

// In the window's pixels. The level shows in what they leave.
struct PanelLayout {
    PanelLayout(Vec2 size_px, double scale);

    Bounds bar;
    Bounds palette;
    Bounds inspector;
    Bounds findings;
    Bounds status;
    Bounds level;
};

}  // namespace fox
