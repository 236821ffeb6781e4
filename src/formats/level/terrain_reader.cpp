#include "formats/level/terrain_reader.hpp"

#include <fmt/format.h>

#include "formats/json/json_object_reader.hpp"
#include "physics/geometry/polygons.hpp"

namespace fox {
namespace {

constexpr size_t most_points = 1'000'000;
constexpr size_t most_crossings = 100'000;
// Digging one bowl or hollow out of one piece is a cut.
constexpr size_t most_cuts = 5'000;
constexpr double narrowest_bowl_side_m = 0.5;
constexpr double shortest_arc_deg = 1;

std::string point_text(Vec2 point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

void report_stacked_edges(const JsonValueReader& location, Vec2 near) {
    location.error(
        fmt::format("the terrain passes the limit of {} million pairs of edges that lie one above the other, near x = "
                    "{:g}; use fewer pieces or points there, or join the pieces that overlap",
                    most_stacked_edges / 1'000'000, near.x));
}

const TerrainEntryType* read_terrain_type(JsonObjectReader& fields) {
    std::array<std::string_view, terrain_types.size()> names;
    std::ranges::transform(terrain_types, names.begin(), &TerrainEntryType::name);
    const auto name = fields.require("type");
    const auto index = name ? name->one_of(names, "terrain type") : std::nullopt;
    return index ? &terrain_types[*index] : nullptr;
}

// Reports the fields that contradict each other, and gives them values from which an outline can be made.
void reconcile_curve_fields(TerrainPiece& piece, JsonObjectReader& fields) {
    BowlShape& bowl = piece.bowl;
    if (const double widest_m = bowl.width_m - 2 * narrowest_bowl_side_m; bowl.floor_m > widest_m) {
        fields.find("floor").value().error(fmt::format(
            R"(this bowl's "floor" leaves no room for its sides; with a "width" of {:g}, it can be at most {:g})",
            bowl.width_m, widest_m));
        bowl.floor_m = widest_m;
    }
    ArcShape& arc = piece.arc;
    if (const double sweep_deg = std::abs(arc.to_deg - arc.from_deg); sweep_deg < shortest_arc_deg || sweep_deg > 360) {
        fields.object().error(
            fmt::format(R"(this arc goes from {:g} to {:g} degrees; "from" and "to" must be {:g} to 360 apart)",
                        arc.from_deg, arc.to_deg, shortest_arc_deg));
        arc.to_deg = arc.from_deg + std::clamp(sweep_deg, shortest_arc_deg, 360.0);
    }
}

// Collects the pieces of a level's "terrain" list, and counts them against the limits.
class TerrainListReader {
public:
    explicit TerrainListReader(Scenery& scenery) : scenery_(scenery) {}

    // Returns false after reporting that the terrain has passed a limit.
    bool read(const JsonValueReader& item, const Placing& placing) {
        JsonObjectReader::read(item, "this piece of terrain",
                               [&](JsonObjectReader& fields) { read_piece(fields, placing); });
        if (points_ > most_points) {
            item.error(
                fmt::format("the terrain passes the limit of {} points here, counting those that smoothing adds "
                            "and those of its curves",
                            most_points));
        } else if (cuts_ > most_cuts) {
            item.error(
                fmt::format("the bowls pass the limit of {} cuts here, counting one for each piece that a bowl "
                            "is dug out of; use fewer bowls, or join the pieces",
                            most_cuts));
        }
        return edge_budget_ > 0 && points_ <= most_points && cuts_ <= most_cuts;
    }

    TerrainShapes& shapes() { return shapes_; }

private:
    void read_piece(JsonObjectReader& fields, const Placing& placing) {
        TerrainPiece piece{read_terrain_type(fields)};
        if (piece.type == nullptr) return fields.ignore_unknown_keys();
        fields.set_description(fmt::format("this {}", piece.type->name));
        const size_t errors_before = fields.object().diagnostics().errors();
        describe(fields, piece);
        if (!placing.move(piece, fields.object())) return;
        if (!piece.points.empty()) add_typed_shape(piece, fields.find("points").value());
        if (piece.type->form == TerrainForm::points || fields.object().diagnostics().errors() > errors_before) return;
        reconcile_curve_fields(piece, fields);
        add_curve(piece, fields.object());
    }

    void add_typed_shape(const TerrainPiece& piece, const JsonValueReader& location) {
        const TerrainEntryType& type = *piece.type;
        if (type.ends == LineEnds::joined && !check_polygon_complexity(location, piece.points, edge_budget_)) return;
        const auto shape = type.ends == LineEnds::open ? tidy_line(location, piece.points, type.name)
                                                       : tidy_polygon(location, piece.points);
        if (!shape) return;
        Polyline points =
            with_rounded_corners(piece.smooth ? smoothed(*shape) : *shape, type.ends, piece.round_m, most_points);
        points_ += points.size();
        if (type.is_solid) {
            shapes_.solids.push_back({std::move(points), piece.material, type.ends == LineEnds::open});
        } else if (type.ends == LineEnds::open) {
            shapes_.platforms.push_back(std::move(points));
        } else if (type.digs) {
            add_hollow(std::move(points));
        } else {
            scenery_.backdrops.push_back({std::move(points), piece.material});
        }
    }

    void add_curve(const TerrainPiece& piece, const JsonValueReader& location) {
        Polyline outline = piece.curve_outline();
        if (!world_bounds.contains(Bounds::of(outline))) {
            return location.error(
                fmt::format("this {} reaches past the limit of {:g} m from the origin; move it nearer",
                            piece.type->name, world_limit_m));
        }
        if (piece.type->form == TerrainForm::loop) return add_loop({piece.at, piece.loop_radius_m}, location);
        points_ += outline.size();
        if (piece.type->form == TerrainForm::bowl) return add_bowl(piece, std::move(outline));
        shapes_.solids.push_back({std::move(outline), piece.material});
    }

    void add_loop(const Loop& loop, const JsonValueReader& location) {
        const std::vector<int> near = loop_areas_.find(loop.area());
        const auto overlapped =
            std::ranges::find_if(near, [&](int index) { return shapes_.loops[index].area().overlaps(loop.area()); });
        if (overlapped == near.end()) {
            loop_areas_.insert(static_cast<int>(shapes_.loops.size()), loop.area());
        } else {
            const Loop& other = shapes_.loops[*overlapped];
            location.error(fmt::format(
                "this loop is too close to the one at [{:g}, {:g}]; put their centres more than {:g} m apart in x or y",
                other.at().x, other.at().y, (loop.area().size().x + other.area().size().x) / 2));
        }
        points_ += loop.arch().size() + loop.ramp(-1).size() + loop.ramp(1).size();
        shapes_.loops.push_back(loop);
    }

    void add_bowl(const TerrainPiece& piece, Polyline outline) {
        add_hollow(std::move(outline));
        if (piece.bowl_lining) shapes_.bowls.back().lining = {piece.placed(piece.bowl.lining()), *piece.bowl_lining};
    }

    void add_hollow(Polyline outline) {
        // The solids are indexed only when something is dug out of them, because most levels dig nothing.
        for (; indexed_solids_ < shapes_.solids.size(); ++indexed_solids_) {
            const TerrainShapes::Solid& solid = shapes_.solids[indexed_solids_];
            Bounds bounds = Bounds::of(solid.points);
            if (solid.is_heightfield) bounds.min.y = -world_limit_m;
            solid_bounds_.insert(static_cast<int>(indexed_solids_), bounds);
        }
        cuts_ += solid_bounds_.find(Bounds::of(outline)).size();
        shapes_.bowls.emplace_back().hollow = {std::move(outline), shapes_.solids.size()};
    }

    Scenery& scenery_;
    TerrainShapes shapes_;
    SpatialIndex loop_areas_;  // A loop that overlaps another is left out, so that a pile of them is quick to refuse.
    SpatialIndex solid_bounds_;
    size_t indexed_solids_ = 0;
    size_t points_ = 0;
    size_t cuts_ = 0;
    size_t edge_budget_ = most_stacked_edges;
};

}  // namespace

std::optional<Polyline> tidy_line(const JsonValueReader& value, const Polyline& points, std::string_view name) {
    Polyline line = without_repeats(points, LineEnds::open);
    if (line.front().x > line.back().x) std::reverse(line.begin(), line.end());

    for (size_t i = 1; i < line.size(); ++i) {
        if (line[i].x < line[i - 1].x) {
            value.error(
                fmt::format(
                    "this {} turns back from {} to {}; its points must go one way, and an overhang needs a polygon",
                    name, point_text(line[i - 1]), point_text(line[i])),
                fmt::format("this line turns back at {}; drag that point, or draw an overhang with the Polygon tool",
                            point_text(line[i])));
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
                        point_text(polygon[*edge]), point_text(polygon[(*edge + 1) % polygon.size()])),
            fmt::format("this shape crosses itself near {}; drag its points apart", point_text(polygon[*edge])));
        return std::nullopt;
    }
    if (std::abs(signed_area(polygon)) >= 1e-4) return polygon;
    value.error("this polygon has no area; it needs three points that are not in a line, a centimetre or more apart");
    return std::nullopt;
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
    for (const Loop& loop : shapes.loops) polygons.push_back(loop.arch());
    for (const TerrainShapes::Bowl& bowl : shapes.bowls) polygons.push_back(bowl.hollow.outline);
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

TerrainShapes read_terrain(const std::vector<PlacedEntry>& pieces, const std::optional<JsonValueReader>& needs_ground,
                           Scenery& scenery) {
    const size_t errors_before = needs_ground ? needs_ground->diagnostics().errors() : 0;
    TerrainListReader reader(scenery);
    for (const auto& [item, placing] : pieces) {
        if (!reader.read(item, *placing)) return {};
    }
    TerrainShapes shapes = std::move(reader.shapes());
    if (shapes.empty() && needs_ground && needs_ground->diagnostics().errors() == errors_before) {
        needs_ground->error(
            R"(there is no ground; add a piece such as {"type": "heightfield", "points": [[0, 0], [40, 0]]})",
            "there is no ground; press H, and draw a hill");
    }
    return shapes;
}

std::optional<TerrainPiece> read_curve_leniently(JsonValue entry) {
    Diagnostics ignored;
    const Placing unmoved;
    auto piece = read_piece_leniently({{entry, "", ignored}, &unmoved});
    return piece && piece->type->form != TerrainForm::points ? piece : std::nullopt;
}

std::optional<TerrainPiece> read_piece_leniently(const PlacedEntry& entry) {
    Diagnostics ignored;
    std::optional<TerrainPiece> piece;
    JsonObjectReader::read({entry.json.value(), "", ignored}, "", [&](JsonObjectReader& fields) {
        fields.ignore_unknown_keys();
        const TerrainEntryType* type = read_terrain_type(fields);
        const auto at = fields.find("at");
        if (type == nullptr || (type->form != TerrainForm::points && (!at || !at->point()))) return;
        piece = TerrainPiece{type};
        describe(fields, *piece);
        reconcile_curve_fields(*piece, fields);
        entry.placing->move(*piece, fields.object());
    });
    return piece;
}

}  // namespace fox
