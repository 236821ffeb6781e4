#pragma once

#include <filesystem>
#include <optional>

#include "core/diagnostics.hpp"
#include "core/math/polyline.hpp"

// Reads and writes the places that the prover reached, as a JSON list of points.
namespace fox {

// Points are rounded to the nearest quarter of a metre, and repeats are dropped.
std::string places_text(const Polyline& places);
std::optional<Polyline> load_places(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace fox
