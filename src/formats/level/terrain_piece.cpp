#include "formats/level/terrain_piece.hpp"

#include "game/level/loop.hpp"

namespace fox {
namespace {

constexpr NumberRange curve_radius_range_m{1, 50};

void describe_ground_material(FieldVisitor& fields, Material& material) {
    fields.choice("material", material, terrain_material_names,
                  "The material of the ground. The fox slides on ice. Where pieces overlap, the later piece's material "
                  "shows");
}

void describe_typed_shape(FieldVisitor& fields, TerrainPiece& piece) {
    const bool is_line = piece.type->ends == LineEnds::open;
    fields.required().points(
        "points", piece.points, is_line ? 2 : 3,
        is_line ? "The line's points, in order from either end" : "The shape's corners, in order round its edge");
    if (is_line)
        fields.flag("smooth", piece.smooth,
                    "Whether the line is a smooth curve through its points. The curve never overshoots them, and is "
                    "level at its ends");
    if (piece.type->is_solid) {
        fields.number("round", piece.round_m, {0, curve_radius_range_m.max},
                      "The radius to which the piece's inner corners are rounded, in metres, so that the fox can roll "
                      "up its walls. A corner whose edges are too short gets a smaller radius");
        describe_ground_material(fields, piece.material);
    } else if (!is_line && !piece.type->digs) {
        fields.choice(
            "material", piece.material, terrain_material_names,
            "The material of the wall. If the theme has no back wall of this material, its earth wall is used");
    }
}

void describe_loop(FieldVisitor& fields, TerrainPiece& piece) {
    fields.required().point("at", piece.at, "The point at which the loop touches the ground");
    fields.number("radius", piece.loop_radius_m, {2, 12},
                  "The radius of the inside of the track, in metres. A larger loop needs more speed");
}

void describe_pipe(FieldVisitor& fields, TerrainPiece& piece) {
    PipeShape& pipe = piece.pipe;
    fields.required().point("at", piece.at, "The middle of its floor. With no floor, this is where the curve begins");
    fields.number("radius", pipe.radius_m, curve_radius_range_m, "The radius of the curve, in metres");
    fields.choice("side", pipe.side, PipeShape::side_names, "The side of the floor on which the wall stands");
    fields.number("angle", pipe.angle_deg, {10, 180},
                  "How far the curve turns, in degrees. At 90 the lip is upright, and beyond that it overhangs");
    fields.number("floor", pipe.floor_m, {0, 200}, "The width of the level floor, in metres");
    fields.number("deck", pipe.deck_m, {0.2, 200}, "The width of the solid ground behind the curve, in metres");
    describe_ground_material(fields, piece.material);
}

void describe_bowl(FieldVisitor& fields, TerrainPiece& piece) {
    static constexpr std::array<std::string_view, 4> lining_names{"unchanged", material_names[0], material_names[1],
                                                                  material_names[2]};
    BowlShape& bowl = piece.bowl;
    fields.required().point("at", piece.at, "The middle of its rim");
    fields.number("width", bowl.width_m, {2, 200}, "The width at the rim, in metres");
    fields.number("depth", bowl.depth_m, {0.2, 50}, "The depth below the rim, in metres");
    fields.number("floor", bowl.floor_m, {0, 198}, "The width of the level floor, in metres");
    fields.number("clearance", bowl.clearance_m, {0.1, 100},
                  "The height above the rim to which the ground is also dug away, in metres");
    size_t lining = piece.bowl_lining ? static_cast<size_t>(*piece.bowl_lining) + 1 : 0;
    fields.choice("material", lining, lining_names, "The material with which the hollow is lined");
    piece.bowl_lining = lining == 0 ? std::nullopt : std::optional(static_cast<Material>(lining - 1));
}

void describe_arc(FieldVisitor& fields, TerrainPiece& piece) {
    ArcShape& arc = piece.arc;
    fields.required().point("at", piece.at, "The centre of the ring");
    fields.number("radius", arc.radius_m, curve_radius_range_m, "The radius of the inside of the ring, in metres");
    fields.number("from", arc.from_deg, {-360, 360},
                  "The angle of one end, in degrees. The right of the ring is 0, its top 90 and its bottom -90 or 270");
    fields.number("to", arc.to_deg, {-360, 360}, "The angle of the other end. The arc covers the angles in between");
    fields.number("thickness", arc.thickness_m, {0.2, 50}, "The thickness of the ring, in metres");
    describe_ground_material(fields, piece.material);
}

}  // namespace

Polyline TerrainPiece::placed(Polyline shape) const {
    for (Vec2& point : shape) point += at;
    return shape;
}

Polyline TerrainPiece::curve_outline() const {
    switch (type->form) {
        case TerrainForm::loop:
            return circle_points(at + up * loop_radius_m, loop_radius_m + Loop::thickness_m, 60);
        case TerrainForm::pipe:
            return placed(pipe.outline());
        case TerrainForm::bowl:
            return placed(bowl.outline());
        case TerrainForm::arc:
            return placed(arc.outline());
        case TerrainForm::points:
            break;
    }
    return {};
}

void describe(FieldVisitor& fields, TerrainPiece& piece) {
    switch (piece.type->form) {
        case TerrainForm::points:
            return describe_typed_shape(fields, piece);
        case TerrainForm::loop:
            return describe_loop(fields, piece);
        case TerrainForm::pipe:
            return describe_pipe(fields, piece);
        case TerrainForm::bowl:
            return describe_bowl(fields, piece);
        case TerrainForm::arc:
            return describe_arc(fields, piece);
    }
}

}  // namespace fox
