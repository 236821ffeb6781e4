#pragma once

#include "formats/value_reader.hpp"
#include "game/level.hpp"

namespace fox {

struct PieceType {
    std::string_view name;
    Ends ends;
    bool is_solid;
    std::string_view summary;
};

inline constexpr std::array<PieceType, 4> piece_types{{
    {"heightfield", Ends::open, true,
     "A line from one side to the other that is solid beneath, with a cliff at each end. Two points with the same x "
     "make a step; a gap between heightfields is a pit."},
    {"polygon", Ends::joined, true,
     "Any outline that does not cross itself, in either winding: ceilings, caves, islands."},
    {"platform", Ends::open, false, "A line that is solid from above only. It is drawn on posts."},
    {"backdrop", Ends::joined, false, "An outline painted as the back wall of a cave. Nothing collides with it."},
}};

struct Piece {
    Polyline points;
    bool smooth = false;
    Material material = Material::earth;
};

void describe(Fields& fields, const PieceType& type, Piece& piece);

// These drop repeated points, and report at `value` what cannot be ground. A line comes back from left to right.
std::optional<Polyline> tidy_line(const ValueReader& value, const Polyline& points, std::string_view name);
std::optional<Polyline> tidy_polygon(const ValueReader& value, const Polyline& points);

inline constexpr size_t most_stacked_edges = 50'000'000;

// These two report at `place` terrain that would take too long to load. The first is for one polygon that has not been
// tidied yet, and uses up `allowance`, which begins as `most_stacked_edges`. The second is for all the solid pieces.
bool is_quick_to_tidy(const ValueReader& place, const Polyline& polygon, size_t& allowance);
bool is_quick_to_merge(const ValueReader& place, const TerrainPlan& plan, const TerrainPlan& prop_shapes);

// Reads a level's "terrain". Backdrops go to `scenery`.
TerrainPlan read_terrain(const ValueReader& list, Scenery& scenery);

}  // namespace fox
