#pragma once

#include "core/field_visitor.hpp"
#include "core/material.hpp"
#include "formats/level/terrain_curves.hpp"

// The types of terrain that a level's file can hold, and their fields.
namespace fox {

// Says whether a piece's shape is typed as points, or else which curve is made from its numbers.
enum class TerrainForm { points, loop, pipe, bowl, arc };

// One of the values that "type" can have in a level's "terrain" list.
struct TerrainEntryType {
    std::string_view name;
    LineEnds ends;
    bool is_solid;
    std::string_view summary;
    TerrainForm form = TerrainForm::points;
    bool digs = false;  // Whether it is dug out of the solid pieces before it.
};

inline constexpr std::array<TerrainEntryType, 9> terrain_types{{
    {"heightfield", LineEnds::open, true,
     "A heightfield is a line that runs from one side to the other, with solid ground beneath it and a cliff at each "
     "end. Two points with the same x make a step. A gap between heightfields is a pit."},
    {"polygon", LineEnds::joined, true,
     "A polygon is a solid shape, such as a ceiling, the wall of a cave or an island. Its outline may run clockwise or "
     "anticlockwise, but must not cross itself."},
    {"platform", LineEnds::open, false, "A platform is a line that is solid from above only. It is drawn on posts."},
    {"backdrop", LineEnds::joined, false,
     "A backdrop is a shape that is painted as the back wall of a cave. Nothing collides with it."},
    {"loop", LineEnds::joined, true,
     "A loop is a loop-the-loop that stands on level ground. The fox rolls in from either side, and leaves on the "
     "other. Its lower half is solid only for him.",
     TerrainForm::loop},
    {"pipe", LineEnds::joined, true,
     "A pipe is a solid ramp that curves up from the ground: a quarter-pipe, or with two sides a half-pipe.",
     TerrainForm::pipe},
    {"bowl", LineEnds::joined, false,
     "A bowl is a round hollow, which is dug out of the solid pieces that come before it in the list. Its sides are "
     "upright at the rim if its width is at most its floor plus twice its depth. A wider bowl is a shallow dish.",
     TerrainForm::bowl, true},
    {"arc", LineEnds::joined, true, "An arc is a solid part of a ring, such as a curved ceiling or a banked turn.",
     TerrainForm::arc},
    {"hollow", LineEnds::joined, false,
     "A hollow is a shape, such as a tunnel or a cave, that is dug out of the solid pieces that come before it in the "
     "list. Its outline must not cross itself.",
     TerrainForm::points, true},
}};

// The fields of one entry in a level's "terrain" list. Each type uses only some of them.
struct TerrainPiece {
    const TerrainEntryType* type = nullptr;
    Polyline points;
    bool smooth = false;
    double round_m = 0;
    Material material = Material::earth;

    Vec2 at;
    double loop_radius_m = 3;
    PipeShape pipe;
    BowlShape bowl;
    std::optional<Material> bowl_lining;
    ArcShape arc;

    // Returns the polygon of a piece whose form is not `points`. For a loop, this is the outside of its track.
    Polyline curve_outline() const;
    // Moves points that are measured from `at` into the level.
    Polyline placed(Polyline shape) const;
};

// Lists the fields that the piece's type uses.
void describe(FieldVisitor& fields, TerrainPiece& piece);

}  // namespace fox
