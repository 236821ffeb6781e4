#pragma once

#include <string>

#include "core/math/polyline.hpp"

// Writes values as JSON text, in the form that the editor and the Tiled import put in a level.
namespace fox {

// Returns the point as it will be after it has been written and read back.
Vec2 round_to_millimetres(Vec2 point);

// Numbers are rounded to three decimals (millimetres), and whole numbers have no ".0".
std::string json_of(double number);
std::string json_of(Vec2 point);
std::string json_of(const Polyline& points);
std::string json_string(std::string_view words);
std::string json_of(const std::vector<std::string>& names);

}  // namespace fox
