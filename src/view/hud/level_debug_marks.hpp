#pragma once

#include <span>

#include "view/drawing/painter.hpp"

namespace fox {

// Marks that a tool draws over a level, in world metres. Their size in pixels is the same at any zoom.
struct LevelDebugMarks {
    std::span<const Vec2> line;     // The way that a run takes.
    std::span<const Vec2> dots;     // The places that a search reached.
    std::span<const Vec2> crosses;  // The places where the model player died, or the target of a leg.
};

void draw_level_marks(const Painter& world, const Bounds& visible, const LevelDebugMarks& marks);

}  // namespace fox
