#pragma once

#include "formats/json/json_value_reader.hpp"
#include "game/level/level.hpp"

// Reads and checks the terrain in a level's file.
namespace fox {

// One of the values that "type" can have in a level's "terrain" list.
struct TerrainEntryType {
    std::string_view name;
    LineEnds ends;
    bool is_solid;
    std::string_view summary;
};

inline constexpr std::array<TerrainEntryType, 4> terrain_types{{
    {"heightfield", LineEnds::open, true,
     "A heightfield is a line that runs from one side to the other, with solid ground beneath it and a cliff at each "
     "end. Two points with the same x make a step. A gap between heightfields is a pit."},
    {"polygon", LineEnds::joined, true,
     "A polygon is a solid shape, such as a ceiling, the wall of a cave or an island. Its outline may run clockwise or "
     "anticlockwise, but must not cross itself."},
    {"platform", LineEnds::open, false, "A platform is a line that is solid from above only. It is drawn on posts."},
    {"backdrop", LineEnds::joined, false,
     "A backdrop is a shape that is painted as the back wall of a cave. Nothing collides with it."},
}};

// The fields of one entry in a level's "terrain" list.
struct TerrainPiece {
    Polyline points;
    bool smooth = false;
    Material material = Material::earth;
};

void describe(FieldVisitor& fields, const TerrainEntryType& type, TerrainPiece& piece);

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

// Reads a level's "terrain" list. Backdrops are added to `scenery`.
TerrainShapes read_terrain(const JsonValueReader& list, Scenery& scenery);

}  // namespace fox
