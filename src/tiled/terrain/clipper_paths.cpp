#include "tiled/terrain/clipper_paths.hpp"

namespace fox::tiled {
namespace {

constexpr double widest_mouth_m = 3.2;
constexpr double least_walled_share = 0.8;
constexpr size_t most_points_searched_for_mouths = 5000;

cl::Paths holes_in(const cl::Paths& paths) {
    cl::Paths holes;
    for (const cl::Path& path : paths) {
        if (!cl::Orientation(path)) holes.emplace_back(path.rbegin(), path.rend());
    }
    return holes;
}

cl::Paths combined(const cl::Paths& subject, cl::ClipType how, const cl::Paths& other) {
    cl::Clipper clipper;
    clipper.AddPaths(subject, cl::ptSubject, true);
    clipper.AddPaths(other, cl::ptClip, true);
    cl::Paths result;
    clipper.Execute(how, result, cl::pftNonZero, cl::pftNonZero);
    return result;
}

// Growing also encloses the air between floating islands. Unlike a cave, such a pocket has little ground on its rim.
bool is_cave(const cl::Path& pocket, const cl::Paths& ground) {
    constexpr double rim_m = 0.1;
    const Polyline outline = from_path(pocket);
    if (!cl::Orientation(pocket) || Bounds::of(outline).size().x <= widest_mouth_m) return false;
    const cl::Paths rim = combined(offset_paths({pocket}, rim_m, 2), cl::ctDifference, {pocket});
    const auto area_of = [](const cl::Paths& paths) {
        double area = 0;
        for (const cl::Path& path : paths) area += cl::Area(path);
        return area;
    };
    return area_of(combined(rim, cl::ctIntersection, ground)) > least_walled_share * area_of(rim);
}

}  // namespace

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

cl::Paths offset_paths(const cl::Paths& paths, double by_m, double mitre_limit) {
    cl::ClipperOffset offset(mitre_limit);
    offset.AddPaths(paths, cl::jtMiter, cl::etClosedPolygon);
    cl::Paths result;
    offset.Execute(result, by_m * units_per_metre);
    return result;
}

// Growing the ground closes the mouths of its caves. Once its holes are filled and it is shrunk again, it covers the
// caves, so subtracting the original ground leaves them.
cl::Paths find_caves(const cl::Paths& ground) {
    size_t points = 0;
    for (const cl::Path& path : ground) points += path.size();
    cl::Paths caves = holes_in(ground);
    if (points <= most_points_searched_for_mouths) {
        cl::Paths shut = offset_paths(ground, widest_mouth_m / 2, 2);
        std::erase_if(shut, [](const cl::Path& path) { return !cl::Orientation(path); });
        // Shrink a little further, so that no sliver along the outside of the ground joins two pockets.
        for (const cl::Path& pocket :
             combined(offset_paths(shut, -widest_mouth_m / 2 - 0.02, 2), cl::ctDifference, ground)) {
            if (is_cave(pocket, ground)) caves.push_back(pocket);
        }
    }
    // The back wall runs a little way behind the ground, so that no sky shows between them.
    return offset_paths(caves, 0.15, 2);
}

}  // namespace fox::tiled
