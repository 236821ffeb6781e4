#include "formats/terrain_reader.hpp"

#include <fmt/format.h>

#include "formats/object_reader.hpp"
#include "physics/crossings.hpp"
#include "physics/outlines.hpp"

namespace fox {
namespace {

constexpr size_t most_points = 1'000'000;
constexpr size_t most_crossings = 100'000;

std::string written(Vec2 point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

void report_stacked_edges(const ValueReader& place, Vec2 near) {
    place.error(
        fmt::format("the terrain passes the limit of {} million pairs of edges that lie one above the other, near x = "
                    "{:g}; use fewer pieces or points there, or join the pieces that overlap",
                    most_stacked_edges / 1'000'000, near.x));
}

// Returns the number of points that it added.
size_t read_piece(ObjectReader& fields, TerrainPlan& plan, Scenery& scenery, size_t& stacking_allowance) {
    std::array<std::string_view, piece_types.size()> names;
    std::transform(piece_types.begin(), piece_types.end(), names.begin(),
                   [](const PieceType& type) { return type.name; });
    const auto name = fields.need("type");
    const auto index = name ? name->one_of(names, "terrain type") : std::nullopt;
    if (!index) {
        fields.give_up();
        return 0;
    }
    const PieceType& type = piece_types[*index];
    fields.rename(fmt::format("this {}", type.name));
    Piece piece;
    describe(fields, type, piece);
    if (piece.points.empty()) return 0;
    const ValueReader place = fields.find("points").value();
    if (type.ends == Ends::joined && !is_quick_to_tidy(place, piece.points, stacking_allowance)) return 0;
    const auto shape =
        type.ends == Ends::open ? tidy_line(place, piece.points, type.name) : tidy_polygon(place, piece.points);
    if (!shape) return 0;

    Polyline points = piece.smooth ? smoothed(*shape) : *shape;
    const size_t count = points.size();
    if (type.is_solid) {
        plan.solids.push_back({std::move(points), piece.material, type.ends == Ends::open});
    } else if (type.ends == Ends::open) {
        plan.platforms.push_back(std::move(points));
    } else {
        scenery.backdrops.push_back({std::move(points), piece.material});
    }
    return count;
}

}  // namespace

std::optional<Polyline> tidy_line(const ValueReader& value, const Polyline& points, std::string_view name) {
    Polyline line = without_repeats(points, Ends::open);
    if (line.front().x > line.back().x) std::reverse(line.begin(), line.end());

    for (size_t i = 1; i < line.size(); ++i) {
        if (line[i].x < line[i - 1].x) {
            value.error(fmt::format(
                "this {} turns back from {} to {}; its points must go one way, and an overhang needs a polygon", name,
                written(line[i - 1]), written(line[i])));
            return std::nullopt;
        }
        if (name == "platform" && line[i].x == line[i - 1].x) {
            value.error(fmt::format("this platform is upright at {}; a wall needs a polygon", written(line[i])));
            return std::nullopt;
        }
    }
    if (line.back().x - line.front().x >= 0.01) return line;
    value.error(fmt::format("this {} has no width; its first and last points need different x", name));
    return std::nullopt;
}

std::optional<Polyline> tidy_polygon(const ValueReader& value, const Polyline& points) {
    Polyline polygon = without_repeats(points, Ends::joined);
    if (const auto edge = find_crossing(polygon)) {
        value.error(
            fmt::format("this polygon crosses itself between {} and {}; list its points in order round its edge",
                        written(polygon[*edge]), written(polygon[(*edge + 1) % polygon.size()])));
        return std::nullopt;
    }
    if (std::abs(signed_area(polygon)) >= 1e-4) return polygon;
    value.error("this polygon has no area; it needs three points that are not in a line, a centimetre or more apart");
    return std::nullopt;
}

void describe(Fields& fields, const PieceType& type, Piece& piece) {
    const bool is_line = type.ends == Ends::open;
    fields.required().points("points", piece.points, is_line ? 2 : 3,
                             is_line ? "In order, from either end" : "In order round its edge");
    if (is_line)
        fields.flag("smooth", piece.smooth, "Curves through the points without overshoot, and is level at its ends");
    if (type.is_solid || !is_line)
        fields.choice("material", piece.material, terrain_material_names,
                      type.is_solid ? "He slides on ice. Where pieces overlap, the later one's shows"
                                    : "Where the theme has a back wall of it");
}

bool is_quick_to_tidy(const ValueReader& place, const Polyline& polygon, size_t& allowance) {
    if (allowance == 0) return false;  // It has been reported already.
    const auto excess = count_stacked_edges({&polygon, 1}, allowance);
    if (excess) report_stacked_edges(place, *excess);
    return !excess;
}

bool is_quick_to_merge(const ValueReader& place, const TerrainPlan& plan, const TerrainPlan& prop_shapes) {
    constexpr double bottom_y = -2 * world_limit_m;
    std::vector<Polyline> polygons;
    for (const TerrainPlan* part : {&plan, &prop_shapes}) {
        for (const auto& [points, material, is_heightfield] : part->solids) {
            Polyline& polygon = polygons.emplace_back(points);
            if (is_heightfield)
                polygon.insert(polygon.end(), {{points.back().x, bottom_y}, {points.front().x, bottom_y}});
        }
    }
    size_t allowance = most_stacked_edges;
    if (const auto excess = count_stacked_edges(polygons, allowance)) {
        report_stacked_edges(place, *excess);
        return false;
    }
    const auto excess = find_excess_crossings(polygons, most_crossings);
    if (excess) {
        place.error(fmt::format(
            "the terrain's edges pass the limit of {} crossings, near x = {:g}; join the pieces that overlap there",
            most_crossings, excess->x));
    }
    return !excess;
}

TerrainPlan read_terrain(const ValueReader& list, Scenery& scenery) {
    const size_t errors_before = list.diagnostics().errors();
    TerrainPlan plan;
    size_t points = 0;
    size_t stacking_allowance = most_stacked_edges;
    for (const ValueReader& item : list.list()) {
        ObjectReader::read(item, "this piece of terrain", [&](ObjectReader& fields) {
            points += read_piece(fields, plan, scenery, stacking_allowance);
        });
        if (stacking_allowance == 0) return {};
        if (points > most_points) {
            item.error(fmt::format("the terrain passes the limit of {} points here, counting those that smoothing adds",
                                   most_points));
            return {};
        }
    }
    if (plan.empty() && list.diagnostics().errors() == errors_before) {
        list.error(R"(there is no ground; add a piece such as {"type": "heightfield", "points": [[0, 0], [40, 0]]})");
    }
    return plan;
}

}  // namespace fox
