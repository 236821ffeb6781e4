#include "tiled/caves.hpp"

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

// The air between floating islands is shut in too, once they have grown, but little of its rim is ground.
bool is_cave(const cl::Path& pocket, const cl::Paths& ground) {
    constexpr double rim_m = 0.1;
    const Polyline outline = from_path(pocket);
    if (!cl::Orientation(pocket) || Bounds::of(outline).size().x <= widest_mouth_m) return false;
    const cl::Paths rim = combined(grown({pocket}, rim_m, 2), cl::ctDifference, {pocket});
    const auto area_of = [](const cl::Paths& paths) {
        double area = 0;
        for (const cl::Path& path : paths) area += cl::Area(path);
        return area;
    };
    return area_of(combined(rim, cl::ctIntersection, ground)) > least_walled_share * area_of(rim);
}

}  // namespace

// Growing the ground shuts the mouths of its caves. With its holes filled, and shrunk again, it covers them.
cl::Paths caves_in(const cl::Paths& ground) {
    size_t points = 0;
    for (const cl::Path& path : ground) points += path.size();
    cl::Paths caves = holes_in(ground);
    if (points <= most_points_searched_for_mouths) {
        cl::Paths shut = grown(ground, widest_mouth_m / 2, 2);
        std::erase_if(shut, [](const cl::Path& path) { return !cl::Orientation(path); });
        // Shrunk a little further, so that no sliver along the ground's outside joins two pockets.
        for (const cl::Path& pocket : combined(grown(shut, -widest_mouth_m / 2 - 0.02, 2), cl::ctDifference, ground)) {
            if (is_cave(pocket, ground)) caves.push_back(pocket);
        }
    }
    // The back wall runs a little way behind the ground, so that no sky shows between them.
    return grown(caves, 0.15, 2);
}

}  // namespace fox::tiled
