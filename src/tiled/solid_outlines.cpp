#include "tiled/solid_outlines.hpp"

#include <polyclipping/clipper.hpp>

#include "physics/outlines.hpp"
#include "physics/spatial_index.hpp"
#include "tiled/refusal.hpp"

namespace fox::tiled {
namespace {

namespace cl = ClipperLib;

constexpr double units_per_metre = 1000;
constexpr double widest_crack_m = 0.06;
constexpr double smallest_detail_m = 0.015;
constexpr double smallest_area_m2 = 0.002;
constexpr double floor_thickness_m = 0.5;
constexpr double wall_thickness_m = 0.2;
constexpr double widest_mouth_m = 3.2;
constexpr size_t most_points_searched_for_mouths = 5000;
constexpr size_t most_neighbours = 4'000'000;
constexpr size_t most_crossings = 50'000;

struct Segment {
    Vec2 from;
    Vec2 to;
};

// x and y change places, because Clipper sweeps along y and levels are long rather than tall.
cl::Path to_path(const Polyline& points) {
    cl::Path path;
    for (const Vec2 point : points)
        path.emplace_back(std::llround(point.y * units_per_metre), std::llround(point.x * units_per_metre));
    return path;
}

Polyline from_path(const cl::Path& path) {
    Polyline points;
    for (const cl::IntPoint& point : path)
        points.push_back(Vec2{static_cast<double>(point.Y), static_cast<double>(point.X)} / units_per_metre);
    return points;
}

// A floor keeps its height and thickens downwards; a wall thickens both ways.
Polyline thickened(Vec2 from, Vec2 to) {
    const bool is_wall = std::abs(to.y - from.y) > 2 * std::abs(to.x - from.x);
    const Vec2 near = is_wall ? Vec2{wall_thickness_m / 2, 0} : Vec2{};
    const Vec2 far = is_wall ? -near : -up * floor_thickness_m;
    return {from + near, to + near, to + far, from + far};
}

cl::Paths pieces_of(const std::vector<Figure>& figures) {
    cl::Paths pieces;
    const auto add = [&](const Polyline& polygon) {
        cl::Paths simple;  // Which also winds them all one way.
        cl::SimplifyPolygon(to_path(polygon), simple, cl::pftNonZero);
        pieces.insert(pieces.end(), simple.begin(), simple.end());
    };
    for (const auto& [points, ends] : figures) {
        if (ends == Ends::joined && points.size() > 2) {
            add(points);
            continue;
        }
        for (size_t i = 1; i < points.size(); ++i) add(thickened(points[i - 1], points[i]));
    }
    return pieces;
}

cl::Paths grown(const cl::Paths& paths, double by_m, double mitre_limit) {
    cl::ClipperOffset offset(mitre_limit);
    offset.AddPaths(paths, cl::jtMiter, cl::etClosedPolygon);
    cl::Paths result;
    offset.Execute(result, by_m * units_per_metre);
    return result;
}

void add_if_sound(const cl::Path& path, std::vector<Polyline>& polygons, int repairs_left = 2) {
    const Polyline polygon = without_repeats(from_path(path), Ends::joined);
    if (polygon.size() < 3 || std::abs(signed_area(polygon)) < smallest_area_m2) return;
    if (!find_crossing(polygon)) return polygons.push_back(polygon);
    if (repairs_left == 0) return;
    // Rounding, or dropping a point, can carry an edge across its neighbour.
    cl::Paths simple;
    cl::SimplifyPolygon(to_path(polygon), simple, cl::pftNonZero);
    for (const cl::Path& part : simple) add_if_sound(part, polygons, repairs_left - 1);
}

std::pair<cl::cInt, cl::cInt> span_of(const cl::Path& path) {
    const auto [left, right] = std::ranges::minmax(path, {}, &cl::IntPoint::Y);
    return {left.Y, right.Y};
}

// Cuts through the middle hole of each piece, and then of each half, until none is left.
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
            add_if_sound(node->Contour, polygons);
            continue;
        }
        std::ranges::sort(cuts);
        add_without_holes(piece, left, cuts[cuts.size() / 2], polygons);
        add_without_holes(piece, cuts[cuts.size() / 2], right, polygons);
    }
}

cl::Paths holes_in(const cl::Paths& paths) {
    cl::Paths holes;
    for (const cl::Path& path : paths) {
        if (!cl::Orientation(path)) holes.emplace_back(path.rbegin(), path.rend());
    }
    return holes;
}

// Growing the ground shuts the mouths of its caves, which makes holes of them.
cl::Paths caves_in(const cl::Paths& ground) {
    size_t points = 0;
    for (const cl::Path& path : ground) points += path.size();
    cl::Paths caves = holes_in(ground);
    if (points <= most_points_searched_for_mouths) {
        const cl::Paths shut = grown(holes_in(grown(ground, widest_mouth_m / 2, 2)), widest_mouth_m / 2, 2);
        caves.insert(caves.end(), shut.begin(), shut.end());
    }
    // The back wall runs a little way behind the ground, so that no sky shows between them.
    return grown(caves, 0.15, 2);
}

std::vector<Polyline> polygons_of(cl::Paths paths) {
    constexpr cl::cInt beyond_any_level = 100'000'000;
    cl::CleanPolygons(paths, smallest_detail_m * units_per_metre);
    std::vector<Polyline> polygons;
    add_without_holes(paths, -beyond_any_level, beyond_any_level, polygons);
    std::ranges::stable_sort(polygons, {}, [](const Polyline& polygon) { return Bounds::of(polygon).min.x; });
    return polygons;
}

// Merging takes time and memory for every crossing, and n edges can have n squared.
void check_tangle(const std::vector<Figure>& figures) {
    SpatialIndex index;
    std::vector<Segment> edges;
    size_t neighbours = 0;
    size_t crossings = 0;
    for (const auto& [points, ends] : figures) {
        for (size_t i = ends == Ends::joined ? 0 : 1; i < points.size(); ++i) {
            const Segment edge{points[(i + points.size() - 1) % points.size()], points[i]};
            const Bounds bounds = Bounds::between(edge.from, edge.to);
            for (const int other : index.find(bounds)) {
                ++neighbours;
                crossings += segments_cross(edge.from, edge.to, edges[other].from, edges[other].to) ? 1 : 0;
            }
            if (neighbours > most_neighbours || crossings > most_crossings)
                throw Refusal("this map's solid shapes are too tangled, or too crowded at this scale, to be merged");
            index.insert(static_cast<int>(edges.size()), bounds);
            edges.push_back(edge);
        }
    }
}

}  // namespace

SolidOutlines solid_outlines(const std::vector<Figure>& figures) {
    constexpr double mitre_limit = 12;  // The tip of a 10 degree slope stays sharp.
    check_tangle(figures);
    const cl::Paths merged =
        grown(grown(pieces_of(figures), widest_crack_m / 2, mitre_limit), -widest_crack_m / 2, mitre_limit);
    return {polygons_of(merged), polygons_of(caves_in(merged))};
}

}  // namespace fox::tiled
