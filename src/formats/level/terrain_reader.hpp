#pragma once

#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_entries.hpp"
#include "formats/level/terrain_piece.hpp"
#include "game/level/level.hpp"

// Reads and checks the terrain in a level's file.
namespace fox {

// Both functions remove repeated points, and report an error at `value` if the shape cannot be ground. A line is
// returned in order from left to right.
std::optional<Polyline> tidy_line(const JsonValueReader& value, const Polyline& points, std::string_view name);
std::optional<Polyline> tidy_polygon(const JsonValueReader& value, const Polyline& points);

// The limit on pairs of edges that lie one above the other, which make terrain slow to load.
inline constexpr size_t most_stacked_edges = 50'000'000;

// Both functions report an error at `location` and return false if the terrain would take too long to load. The first
// checks one polygon before it is tidied, and spends `edge_budget`, which starts at `most_stacked_edges`. The second
// checks all the solid pieces together.
bool check_polygon_complexity(const JsonValueReader& location, const Polyline& polygon, size_t& edge_budget);
bool check_terrain_complexity(const JsonValueReader& location, const TerrainShapes& shapes,
                              const TerrainShapes& prop_shapes);

// Reads a level's pieces of terrain. Backdrops are added to `scenery`. If `needs_ground` is given, a lack of ground is
// reported there.
TerrainShapes read_terrain(const std::vector<PlacedEntry>& pieces, const std::optional<JsonValueReader>& needs_ground,
                           Scenery& scenery);

// Reads one loop, pipe, bowl or arc and reports nothing. A field that is wrong gets a usable value. Returns nothing for
// another type of entry, or for one with no position.
std::optional<TerrainPiece> read_curve_leniently(JsonValue entry);
// Does the same for a piece of any type, and moves it to where its placing puts it.
std::optional<TerrainPiece> read_piece_leniently(const PlacedEntry& entry);

}  // namespace fox
