#include "formats/level/terrain_reader.hpp"

#include <fmt/format.h>

#include "formats/json/json_object_reader.hpp"
#include "physics/geometry/polygons.hpp"

namespace fox {
namespace {

constexpr size_t most_points = 1'000'000;
constexpr size_t most_crossings = 100'000;

std::string point_text(Vec2 point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

void report_stacked_edges(const JsonValueReader& location, Vec2 near) {
    location.error(
        fmt::format("the terrain passes the limit of {} million pairs of edges that lie one above the other, near x = "
                    "{:g}; use fewer pieces or points there, or join the pieces that overlap",
                    most_stacked_edges / 1'000'000, near.x));
}

// Adds one piece of terrain to `shapes` or to `scenery`, and returns how many points it has.
size_t read_piece(JsonObjectReader& fields, TerrainShapes& shapes, Scenery& scenery, size_t& edge_budget) {
    std::array<std::string_view, terrain_types.size()> names;
    std::transform(terrain_types.begin(), terrain_types.end(), names.begin(),
                   [](const TerrainEntryType& type) { return type.name; });
    const auto name = fields.require("type");
    const auto index = name ? name->one_of(names, "terrain type") : std::nullopt;
    if (!index) {
        fields.ignore_unknown_keys();
        return 0;
    }
    const TerrainEntryType& type = terrain_types[*index];
    fields.set_description(fmt::format("this {}", type.name));
    TerrainPiece piece;
    describe(fields, type, piece);
    if (piece.points.empty()) return 0;
    const JsonValueReader location = fields.find("points").value();
    if (type.ends == LineEnds::joined && !check_polygon_complexity(location, piece.points, edge_budget)) return 0;
    const auto shape = type.ends == LineEnds::open ? tidy_line(location, piece.points, type.name)
                                                   : tidy_polygon(location, piece.points);
    if (!shape) return 0;

    Polyline points = piece.smooth ? smoothed(*shape) : *shape;
    const size_t count = points.size();
    if (type.is_solid) {
        shapes.solids.push_back({std::move(points), piece.material, type.ends == LineEnds::open});
    } else if (type.ends == LineEnds::open) {
        shapes.platforms.push_back(std::move(points));
    } else {
        scenery.backdrops.push_back({std::move(points), piece.material});
    }
    return count;
}

}  // namespace

std::optional<Polyline> tidy_line(const JsonValueReader& value, const Polyline& points, std::string_view name) {
    Polyline line = without_repeats(points, LineEnds::open);
    if (line.front().x > line.back().x) std::reverse(line.begin(), line.end());

    for (size_t i = 1; i < line.size(); ++i) {
        if (line[i].x < line[i - 1].x) {
            value.error(fmt::format(
                "this {} turns back from {} to {}; its points must go one way, and an overhang needs a polygon", name,
                point_text(line[i - 1]), point_text(line[i])));
            return std::nullopt;
        }
        if (name == "platform" && line[i].x == line[i - 1].x) {
            value.error(fmt::format("this platform is upright at {}; a wall needs a polygon", point_text(line[i])));
            return std::nullopt;
        }
    }
    if (line.back().x - line.front().x >= 0.01) return line;
    value.error(fmt::format("this {} has no width; its first and last points need different x", name));
    return std::nullopt;
}

std::optional<Polyline> tidy_polygon(const JsonValueReader& value, const Polyline& points) {
    Polyline polygon = without_repeats(points, LineEnds::joined);
    if (const auto edge = find_crossing(polygon)) {
        value.error(
            fmt::format("this polygon crosses itself between {} and {}; list its points in order round its edge",
                        point_text(polygon[*edge]), point_text(polygon[(*edge + 1) % polygon.size()])));
        return std::nullopt;
    }
    if (std::abs(signed_area(polygon)) >= 1e-4) return polygon;
    value.error("this polygon has no area; it needs three points that are not in a line, a centimetre or more apart");
    return std::nullopt;
}

void describe(FieldVisitor& fields, const TerrainEntryType& type, TerrainPiece& piece) {
    const bool is_line = type.ends == LineEnds::open;
    fields.required().points(
        "points", piece.points, is_line ? 2 : 3,
        is_line ? "The line's points, in order from either end" : "The shape's corners, in order round its edge");
    if (is_line)
        fields.flag("smooth", piece.smooth,
                    "Whether the line is a smooth curve through its points. The curve never overshoots them, and is "
                    "level at its ends");
    if (type.is_solid || !is_line)
        fields.choice(
            "material", piece.material, terrain_material_names,
            type.is_solid
                ? "The material of the ground. The fox slides on ice. Where pieces overlap, the later piece's material "
                  "shows"
                : "The material of the wall. If the theme has no back wall of this material, its earth wall is used");
}

bool check_polygon_complexity(const JsonValueReader& location, const Polyline& polygon, size_t& edge_budget) {
    if (edge_budget == 0) return false;  // The error has already been reported.
    const auto excess = count_stacked_edges({&polygon, 1}, edge_budget);
    if (excess) report_stacked_edges(location, *excess);
    return !excess;
}

bool check_terrain_complexity(const JsonValueReader& location, const TerrainShapes& shapes,
                              const TerrainShapes& prop_shapes) {
    constexpr double bottom_y = -2 * world_limit_m;
    std::vector<Polyline> polygons;
    for (const TerrainShapes* part : {&shapes, &prop_shapes}) {
        for (const auto& [points, material, is_heightfield] : part->solids) {
            Polyline& polygon = polygons.emplace_back(points);
            if (is_heightfield)
                polygon.insert(polygon.end(), {{points.back().x, bottom_y}, {points.front().x, bottom_y}});
        }
    }
    size_t edge_budget = most_stacked_edges;
    if (const auto excess = count_stacked_edges(polygons, edge_budget)) {
        report_stacked_edges(location, *excess);
        return false;
    }
    const auto excess = find_excess_crossings(polygons, most_crossings);
    if (excess) {
        location.error(fmt::format(
            "the terrain's edges pass the limit of {} crossings, near x = {:g}; join the pieces that overlap there",
            most_crossings, excess->x));
    }
    return !excess;
}

TerrainShapes read_terrain(const JsonValueReader& list, Scenery& scenery) {
    const size_t errors_before = list.diagnostics().errors();
    TerrainShapes shapes;
    size_t points = 0;
    size_t edge_budget = most_stacked_edges;
    for (const JsonValueReader& item : list.list()) {
        JsonObjectReader::read(item, "this piece of terrain", [&](JsonObjectReader& fields) {
            points += read_piece(fields, shapes, scenery, edge_budget);
        });
        if (edge_budget == 0) return {};
        if (points > most_points) {
            item.error(fmt::format("the terrain passes the limit of {} points here, counting those that smoothing adds",
                                   most_points));
            return {};
        }
    }
    if (shapes.empty() && list.diagnostics().errors() == errors_before) {
        list.error(R"(there is no ground; add a piece such as {"type": "heightfield", "points": [[0, 0], [40, 0]]})");
    }
    return shapes;
}

}  // namespace fox
