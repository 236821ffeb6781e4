#pragma once

#include <string>

#include "core/polyline.hpp"

// Values as a level spells them.
namespace fox::tiled {

// Cut to the length that a level allows.
std::string json_text(std::string_view words);
std::string json_point(Vec2 point);
std::string json_points(const Polyline& points);

}  // namespace fox::tiled
