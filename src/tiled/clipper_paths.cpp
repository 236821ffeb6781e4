#include "tiled/clipper_paths.hpp"

namespace fox::tiled {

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

cl::Paths grown(const cl::Paths& paths, double by_m, double mitre_limit) {
    cl::ClipperOffset offset(mitre_limit);
    offset.AddPaths(paths, cl::jtMiter, cl::etClosedPolygon);
    cl::Paths result;
    offset.Execute(result, by_m * units_per_metre);
    return result;
}

}  // namespace fox::tiled
