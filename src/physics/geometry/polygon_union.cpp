#include <polyclipping/clipper.hpp>

#include "physics/geometry/canonical_outlines.hpp"
#include "physics/geometry/polygons.hpp"
#include "physics/geometry/spatial_index.hpp"

namespace fox {
namespace {

constexpr double units_per_metre = 100'000;

// Clipper sweeps along y and slows down with the number of edges that cross its sweep line. Levels are long rather than
// tall, so x and y are swapped. Swapping also turns Clipper's anticlockwise outlines into our clockwise ones.
ClipperLib::IntPoint to_clipper(Vec2 point) {
    return {std::llround(point.y * units_per_metre), std::llround(point.x * units_per_metre)};
}

std::vector<GridOutline> from_clipper(const ClipperLib::Paths& paths) {
    std::vector<GridOutline> outlines;
    for (const ClipperLib::Path& path : paths) {
        GridOutline& outline = outlines.emplace_back();
        for (const ClipperLib::IntPoint& point : path) outline.push_back({point.Y, point.X});
    }
    return outlines;
}

ClipperLib::Path to_clipper_path(const Polyline& polygon) {
    ClipperLib::Path path;
    for (const Vec2 point : polygon) path.push_back(to_clipper(point));
    if (!ClipperLib::Orientation(path)) ClipperLib::ReversePath(path);
    return path;
}

// A hole in the result winds the other way, so that it stays a hole in a union.
ClipperLib::Paths dug_out(const ClipperLib::Path& solid, const ClipperLib::Paths& hollows) {
    if (hollows.empty()) return {solid};
    ClipperLib::Clipper clipper;
    clipper.AddPath(solid, ClipperLib::ptSubject, true);
    clipper.AddPaths(hollows, ClipperLib::ptClip, true);
    ClipperLib::Paths rest;
    clipper.Execute(ClipperLib::ctDifference, rest, ClipperLib::pftNonZero);
    return rest;
}

}  // namespace

std::vector<Polyline> merged_outlines(const std::vector<Polyline>& polygons, std::span<const Hollow> hollows) {
    SpatialIndex hollow_index;
    for (int index = 0; index < std::ssize(hollows); ++index)
        hollow_index.insert(index, Bounds::of(hollows[index].outline));
    ClipperLib::Clipper clipper;
    for (size_t index = 0; index < polygons.size(); ++index) {
        ClipperLib::Paths later_hollows;
        for (const int near : hollow_index.find(Bounds::of(polygons[index]))) {
            if (index < hollows[near].polygons_before) later_hollows.push_back(to_clipper_path(hollows[near].outline));
        }
        clipper.AddPaths(dug_out(to_clipper_path(polygons[index]), later_hollows), ClipperLib::ptSubject, true);
    }
    ClipperLib::Paths merged;
    clipper.Execute(ClipperLib::ctUnion, merged, ClipperLib::pftNonZero);

    std::vector<Polyline> outlines;
    for (const GridOutline& corners : canonical_outlines(from_clipper(merged))) {
        Polyline outline;
        for (const GridPoint corner : corners)
            outline.push_back(Vec2{static_cast<double>(corner.x), static_cast<double>(corner.y)} / units_per_metre);
        outline = without_repeats(outline, LineEnds::joined);
        if (outline.size() >= 2) outlines.push_back(std::move(outline));
    }
    return outlines;
}

std::optional<size_t> find_crossing(const Polyline& polygon) {
    const auto end_of = [&](size_t edge) { return polygon[(edge + 1) % polygon.size()]; };
    SpatialIndex earlier;
    std::vector<int> found;
    for (size_t edge = 0; edge < polygon.size(); ++edge) {
        const Bounds bounds = Bounds::between(polygon[edge], end_of(edge));
        earlier.find(bounds, found);
        for (const int other : found) {
            if (segments_cross(polygon[edge], end_of(edge), polygon[other], end_of(other))) return edge;
        }
        earlier.insert(static_cast<int>(edge), bounds);
    }
    return std::nullopt;
}

}  // namespace fox
