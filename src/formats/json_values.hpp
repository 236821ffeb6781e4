#pragma once

#include <string>

#include "core/polyline.hpp"

// Values as the editor and the import write them into a level.
namespace fox {

// Where a point will be once it has been written and read back.
Vec2 on_millimetres(Vec2 point);

// To the millimetre, and with no ".0".
std::string json_of(double number);
std::string json_of(Vec2 point);
std::string json_of(const Polyline& points);
std::string json_string(std::string_view words);
std::string json_of(const std::vector<std::string>& names);

}  // namespace fox
