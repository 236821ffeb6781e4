#include <fmt/format.h>

#include "formats/level/level_checks.hpp"
#include "formats/level/terrain_reader.hpp"

namespace fox {
namespace {

// A roll does not notice a step as low as this.
constexpr double tolerated_step_m = 0.05;

// Returns how far above the point the ground is, if there is any within half a metre.
std::optional<double> ground_offset_m(const Terrain& terrain, Vec2 point) {
    constexpr double reach_m = 0.5;
    const auto ground = terrain.ground_below(point + up * reach_m, 2 * reach_m);
    return ground ? std::optional(ground->y - point.y) : std::nullopt;
}

void check_loop(const Terrain& terrain, const Loop& loop, const JsonValueReader& location) {
    constexpr int samples_per_side = 6;
    const Vec2 at = loop.at();
    for (int sample = -samples_per_side; sample <= samples_per_side; ++sample) {
        const auto offset_m = ground_offset_m(terrain, at + Vec2{loop.radius_m() * sample / samples_per_side, 0});
        if (offset_m && std::abs(*offset_m) <= tolerated_step_m) continue;
        return location.warning(
            fmt::format("this loop does not stand on level ground; it needs ground at y = {:g} from x = {:g} to {:g}",
                        at.y, at.x - loop.radius_m(), at.x + loop.radius_m()));
    }
    if (!terrain.has_room_for(Shape::circle(loop.radius_m() - 2 * tolerated_step_m, loop.centre())))
        location.warning("other terrain reaches into this loop and blocks its track; move one of them");
}

void check_pipe(const Terrain& terrain, const TerrainPiece& piece, const JsonValueReader& location) {
    if (piece.pipe.side == PipeShape::Side::both) return;
    const double outward = piece.pipe.side == PipeShape::Side::right ? -1 : 1;
    const auto offset_m = ground_offset_m(terrain, piece.at + Vec2{outward * (piece.pipe.floor_m / 2 + 0.02), 0});
    if (offset_m && *offset_m < -tolerated_step_m) {
        location.warning(
            fmt::format("this pipe begins with a step, which stops a roll; the ground there is at y = {:g}",
                        std::round((piece.at.y + *offset_m) * 100) / 100 + 0.0));
    }
}

void check_bowl(const Terrain& terrain, const TerrainPiece& piece, const JsonValueReader& location) {
    const Vec2 bottom = piece.at - up * piece.bowl.depth_m;
    if (!terrain.contains(bottom - up * tolerated_step_m)) {
        location.warning("this bowl has no ground under its middle; it only digs, so put it in solid terrain");
    } else if (terrain.contains(bottom + up * tolerated_step_m) && terrain.contains(piece.at - up * tolerated_step_m)) {
        location.warning(
            "a later piece of terrain fills this bowl; move the bowl after that piece in the list",
            "a later piece of terrain fills this bowl; select the bowl, and choose Arrange > Bring to the front");
    }
}

}  // namespace

void lint_terrain(const Level& level, const std::vector<PlacedEntry>& pieces, Diagnostics& diagnostics) {
    for (const PlacedEntry& entry : pieces) {
        const JsonValueReader location(entry.json.value(), "terrain", diagnostics);
        const auto piece = read_piece_leniently(entry);
        if (!piece) continue;
        if (piece->type->form == TerrainForm::loop)
            check_loop(level.terrain, {piece->at, piece->loop_radius_m}, location);
        if (piece->type->form == TerrainForm::pipe) check_pipe(level.terrain, *piece, location);
        if (piece->type->form == TerrainForm::bowl) check_bowl(level.terrain, *piece, location);
    }
}

}  // namespace fox
