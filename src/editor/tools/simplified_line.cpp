#include "editor/tools/simplified_line.hpp"

#include <algorithm>

namespace fox {
namespace {

// Appends each remaining point except the first to `kept`.
void simplify_line(std::span<const Vec2> line, double tolerance_m, Polyline& kept) {
    const Polyline chord{line.front(), line.back()};
    const auto farthest =
        std::ranges::max_element(line, {}, [&](Vec2 point) { return distance_to_line(chord, point); });
    if (distance_to_line(chord, *farthest) <= tolerance_m) return kept.push_back(line.back());
    simplify_line({line.begin(), farthest + 1}, tolerance_m, kept);
    simplify_line({farthest, line.end()}, tolerance_m, kept);
}

}  // namespace

Polyline simplified_line(const Polyline& line, double tolerance_m) {
    Polyline kept{line.front()};
    simplify_line(line, tolerance_m, kept);
    return kept;
}

}  // namespace fox
