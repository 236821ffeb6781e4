#include "tiled/terrain/solid_outlines.hpp"

#include "physics/geometry/polygons.hpp"
#include "physics/geometry/spatial_index.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/terrain/clipper_paths.hpp"

namespace fox::tiled {
namespace {

constexpr double widest_crack_m = 0.06;
constexpr double smallest_detail_m = 0.015;
constexpr double smallest_area_m2 = 0.002;
constexpr double floor_thickness_m = 0.5;
constexpr double wall_thickness_m = 0.2;
constexpr size_t most_points_merged_whole = 30'000;
constexpr size_t points_in_a_strip = 6000;
constexpr double strip_overlap_m = 0.5;
constexpr size_t most_neighbours = 4'000'000;
constexpr size_t most_crossings = 50'000;

struct Segment {
    Vec2 from;
    Vec2 to;
};

// Turns a line into a polygon. A floor keeps its height and thickens downwards, and a wall thickens both ways.
Polyline thickened(Vec2 from, Vec2 to) {
    const bool is_wall = std::abs(to.y - from.y) > 2 * std::abs(to.x - from.x);
    const Vec2 near = is_wall ? Vec2{wall_thickness_m / 2, 0} : Vec2{};
    const Vec2 far = is_wall ? -near : -up * floor_thickness_m;
    return {from + near, to + near, to + far, from + far};
}

cl::Paths pieces_of(const std::vector<Outline>& shapes) {
    cl::Paths pieces;
    const auto add = [&](const Polyline& polygon) {
        cl::Paths simple;  // Simplifying also winds all the polygons the same way.
        cl::SimplifyPolygon(to_path(polygon), simple, cl::pftNonZero);
        pieces.insert(pieces.end(), simple.begin(), simple.end());
    };
    for (const auto& [points, ends] : shapes) {
        if (ends == LineEnds::joined && points.size() > 2) {
            add(points);
            continue;
        }
        for (size_t i = 1; i < points.size(); ++i) add(thickened(points[i - 1], points[i]));
    }
    return pieces;
}

void add_if_valid(const cl::Path& path, std::vector<Polyline>& polygons, int repairs_left = 2) {
    const Polyline polygon = without_repeats(from_path(path), LineEnds::joined);
    if (polygon.size() < 3 || std::abs(signed_area(polygon)) < smallest_area_m2) return;
    if (!find_crossing(polygon)) return polygons.push_back(polygon);
    if (repairs_left == 0) return;
    // Rounding, or dropping a point, can carry an edge across its neighbour.
    cl::Paths simple;
    cl::SimplifyPolygon(to_path(polygon), simple, cl::pftNonZero);
    for (const cl::Path& part : simple) add_if_valid(part, polygons, repairs_left - 1);
}

std::pair<cl::cInt, cl::cInt> span_of(const cl::Path& path) {
    const auto [left, right] = std::ranges::minmax(path, {}, &cl::IntPoint::Y);
    return {left.Y, right.Y};
}

// Adds the polygons between `left` and `right`. Each is cut through its middle hole, and so is each half, until no hole
// is left.
void add_without_holes(const cl::Paths& paths, cl::cInt left, cl::cInt right, std::vector<Polyline>& polygons) {
    constexpr cl::cInt far = 1'000'000'000;
    cl::Clipper clipper;
    clipper.AddPaths(paths, cl::ptSubject, true);
    clipper.AddPath({{-far, left}, {far, left}, {far, right}, {-far, right}}, cl::ptClip, true);
    cl::PolyTree tree;
    clipper.Execute(cl::ctIntersection, tree, cl::pftNonZero, cl::pftNonZero);
    for (const cl::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole()) continue;
        cl::Paths piece{node->Contour};
        std::vector<cl::cInt> cuts;
        for (const cl::PolyNode* hole : node->Childs) {
            const auto [from, to] = span_of(hole->Contour);
            if (to - from < widest_crack_m * units_per_metre) continue;
            piece.push_back(hole->Contour);
            cuts.push_back((from + to) / 2);
        }
        if (cuts.empty()) {
            add_if_valid(node->Contour, polygons);
            continue;
        }
        std::ranges::sort(cuts);
        add_without_holes(piece, left, cuts[cuts.size() / 2], polygons);
        add_without_holes(piece, cuts[cuts.size() / 2], right, polygons);
    }
}

// Returns the x of the sides of the vertical strips in which the map is merged. Clipper slows with the square of an
// outline's size, so a very intricate map needs more than one strip.
std::vector<double> strip_sides(const std::vector<Outline>& shapes) {
    std::vector<double> xs;
    for (const Outline& shape : shapes) {
        for (const Vec2 point : shape.points) xs.push_back(point.x);
    }
    std::ranges::sort(xs);
    std::vector<double> sides{-2 * world_limit_m};
    for (size_t at = points_in_a_strip; xs.size() > most_points_merged_whole && at < xs.size();
         at += points_in_a_strip) {
        if (xs[at] > sides.back() + 2 * strip_overlap_m) sides.push_back(xs[at] + strip_overlap_m / 3);
    }
    sides.push_back(2 * world_limit_m);
    return sides;
}

void add_strip(const std::vector<Outline>& shapes, double left_x, double right_x, SolidOutlines& outlines) {
    constexpr double mitre_limit = 12;  // The tip of a 10 degree slope stays sharp.
    std::vector<Outline> near;
    std::ranges::copy_if(shapes, std::back_inserter(near), [&](const Outline& shape) {
        const Bounds bounds = Bounds::of(shape.points).grown(strip_overlap_m);
        return bounds.max.x > left_x && bounds.min.x < right_x;
    });
    const cl::Paths expanded = offset_paths(pieces_of(near), widest_crack_m / 2, mitre_limit);
    const cl::Paths merged = offset_paths(expanded, -widest_crack_m / 2, mitre_limit);
    const auto add = [&](cl::Paths paths, std::vector<Polyline>& polygons) {
        cl::CleanPolygons(paths, smallest_detail_m * units_per_metre);
        add_without_holes(paths, std::llround(left_x * units_per_metre), std::llround(right_x * units_per_metre),
                          polygons);
    };
    add(merged, outlines.ground);
    add(find_caves(merged), outlines.caves);
}

// Refuses shapes that cross too often. Merging takes time and memory for each crossing, and n edges can cross about n
// squared times.
void check_crossing_limit(const std::vector<Outline>& shapes) {
    SpatialIndex index;
    std::vector<Segment> edges;
    size_t neighbours = 0;
    size_t crossings = 0;
    for (const auto& [points, ends] : shapes) {
        for (size_t i = ends == LineEnds::joined ? 0 : 1; i < points.size(); ++i) {
            const Segment edge{points[(i + points.size() - 1) % points.size()], points[i]};
            const Bounds bounds = Bounds::between(edge.from, edge.to);
            for (const int other : index.find(bounds)) {
                ++neighbours;
                crossings += segments_cross(edge.from, edge.to, edges[other].from, edges[other].to) ? 1 : 0;
            }
            if (neighbours > most_neighbours || crossings > most_crossings)
                throw ImportError(
                    "this map's solid shapes are too tangled, or too crowded at this scale, to be merged");
            index.insert(static_cast<int>(edges.size()), bounds);
            edges.push_back(edge);
        }
    }
}

}  // namespace

bool is_too_small(const Outline& shape) {
    if (shape.ends == LineEnds::open || shape.points.size() < 3) return false;
    const Vec2 size = Bounds::of(shape.points).size();
    return size.x * size.y < smallest_area_m2;
}

SolidOutlines merge_solids(const std::vector<Outline>& shapes) {
    check_crossing_limit(shapes);
    SolidOutlines outlines;
    const std::vector<double> sides = strip_sides(shapes);
    for (size_t side = 1; side < sides.size(); ++side) add_strip(shapes, sides[side - 1], sides[side], outlines);
    std::ranges::stable_sort(outlines.ground, {}, [](const Polyline& polygon) { return Bounds::of(polygon).min.x; });
    return outlines;
}

}  // namespace fox::tiled
