#pragma once

#include "view/painter.hpp"

namespace fox {

// A run's line and the places that a search reached. They are as thick at any scale.
void draw_trail(const Painter& world, const Bounds& visible, std::span<const Vec2> route,
                std::span<const Vec2> reached);

}  // namespace fox
