#pragma once

#include <filesystem>
#include <optional>

#include "core/diagnostics.hpp"
#include "core/polyline.hpp"

// The places that the prover reached: a JSON list of points.
namespace fox {

// To the nearest quarter of a metre, with no repeats.
std::string places_text(const Polyline& places);
std::optional<Polyline> load_places(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace fox
