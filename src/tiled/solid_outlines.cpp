#include "tiled/solid_outlines.hpp"

#include "physics/outlines.hpp"
#include "physics/spatial_index.hpp"
#include "tiled/caves.hpp"
#include "tiled/refusal.hpp"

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

// Clipper slows with the square of an outline's size, so a very intricate map is merged in upright strips. These are
// their sides.
std::vector<double> strip_sides(const std::vector<Figure>& figures) {
    std::vector<double> xs;
    for (const Figure& figure : figures) {
        for (const Vec2 point : figure.points) xs.push_back(point.x);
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

void add_strip(const std::vector<Figure>& figures, double left_x, double right_x, SolidOutlines& outlines) {
    constexpr double mitre_limit = 12;  // The tip of a 10 degree slope stays sharp.
    std::vector<Figure> near;
    std::ranges::copy_if(figures, std::back_inserter(near), [&](const Figure& figure) {
        const Bounds bounds = Bounds::of(figure.points).grown(strip_overlap_m);
        return bounds.max.x > left_x && bounds.min.x < right_x;
    });
    const cl::Paths swollen = grown(pieces_of(near), widest_crack_m / 2, mitre_limit);
    const cl::Paths merged = grown(swollen, -widest_crack_m / 2, mitre_limit);
    const auto add = [&](cl::Paths paths, std::vector<Polyline>& polygons) {
        cl::CleanPolygons(paths, smallest_detail_m * units_per_metre);
        add_without_holes(paths, std::llround(left_x * units_per_metre), std::llround(right_x * units_per_metre),
                          polygons);
    };
    add(merged, outlines.ground);
    add(caves_in(merged), outlines.caves);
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

bool is_too_small(const Figure& figure) {
    if (figure.ends == Ends::open || figure.points.size() < 3) return false;
    const Vec2 size = Bounds::of(figure.points).size();
    return size.x * size.y < smallest_area_m2;
}

SolidOutlines solid_outlines(const std::vector<Figure>& figures) {
    check_tangle(figures);
    SolidOutlines outlines;
    const std::vector<double> sides = strip_sides(figures);
    for (size_t side = 1; side < sides.size(); ++side) add_strip(figures, sides[side - 1], sides[side], outlines);
    std::ranges::stable_sort(outlines.ground, {}, [](const Polyline& polygon) { return Bounds::of(polygon).min.x; });
    return outlines;
}

}  // namespace fox::tiled
