#include "formats/json/json_writer.hpp"
#include "tiled/terrain/solid_outlines.hpp"

namespace fox::tiled {
namespace {

constexpr double narrowest_m = 0.02;
constexpr double steepest_gradient = 2.5;
constexpr double widest_join_m = 0.05;

// An edge that faces up and is flat enough to be part of a platform.
struct PlatformSegment {
    Vec2 left;
    Vec2 right;
};

std::vector<PlatformSegment> tops_of(const std::vector<Outline>& shapes) {
    std::vector<PlatformSegment> tops;
    for (const auto& [points, ends] : shapes) {
        const double area = ends == LineEnds::joined ? signed_area(points) : 0;
        const size_t count = area == 0 ? points.size() - 1 : points.size();
        for (size_t i = 0; i < count; ++i) {
            Vec2 from = round_to_millimetres(points[i]);
            Vec2 to = round_to_millimetres(points[(i + 1) % points.size()]);
            // The top of an anticlockwise outline runs leftwards; a line has only a top.
            if (area > 0 || (area == 0 && from.x > to.x)) std::swap(from, to);
            const Vec2 step = to - from;
            if (step.x >= narrowest_m && std::abs(step.y) <= steepest_gradient * step.x) tops.push_back({from, to});
        }
    }
    std::ranges::stable_sort(tops, {}, [](const PlatformSegment& top) { return top.left.x; });
    return tops;
}

// Adds the segment to the end of the line if they meet, and returns whether it did.
bool extend(Polyline& line, const PlatformSegment& next) {
    const Vec2 end = line.back();
    const Vec2 before = line[line.size() - 2];
    const bool is_level = before.y == end.y && next.left.y == end.y && next.right.y == end.y;
    if (is_level && next.left.x >= before.x && next.left.x <= end.x + widest_join_m) {
        line.back().x = std::max(end.x, next.right.x);
        return true;
    }
    if (distance(end, next.left) > widest_join_m || next.right.x - end.x < narrowest_m) return false;
    if (std::abs(cross(unit_or(next.right - before, {}), end - before)) < 0.005) line.pop_back();
    line.push_back(next.right);
    return true;
}

}  // namespace

std::vector<Polyline> platform_lines(const std::vector<Outline>& shapes) {
    std::vector<Polyline> lines;
    std::map<int64_t, size_t> last_to_end_at_height;
    const auto band_of = [](Vec2 point) { return std::llround(point.y / widest_join_m); };
    for (const PlatformSegment& top : tops_of(shapes)) {
        size_t index = lines.size();
        for (const int step : {0, -1, 1}) {
            const auto found = last_to_end_at_height.find(band_of(top.left) + step);
            if (found == last_to_end_at_height.end() || !extend(lines[found->second], top)) continue;
            index = found->second;
            break;
        }
        if (index == lines.size()) lines.push_back({top.left, top.right});
        last_to_end_at_height[band_of(lines[index].back())] = index;
    }
    return lines;
}

}  // namespace fox::tiled
