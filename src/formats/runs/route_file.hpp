#pragma once

#include <filesystem>

#include "formats/json/json_document.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/level/level.hpp"
#include "game/replay/route.hpp"

// Reads and writes a route as JSON. docs/routes.md describes the format.
namespace fox {

std::optional<Route> read_route(const JsonDocument& document, const Level& level, Diagnostics& diagnostics);
std::optional<Route> load_route(const std::filesystem::path& file, const Level& level, Diagnostics& diagnostics);

// Leg number N, counting from 1, is on line N + 1.
std::string route_text(const Route& route, const Level& level);

inline std::filesystem::path stored_route_path(std::filesystem::path level, std::string_view way = ways::plain) {
    return level.replace_extension(std::string(way) + ".route");
}

// Reads whichever of the two files exist.
StoredRunAndRoute load_stored_run_and_route(const std::filesystem::path& level_file, const Level& level,
                                            const Tuning& tuning, Diagnostics& diagnostics);

}  // namespace fox
