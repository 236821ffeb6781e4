#include "editor/riders.hpp"

#include "game/seating.hpp"

namespace fox {
namespace {

constexpr double touching_m = 0.06;

std::optional<double> height_at(const Polyline& line, double x) {
    if (line.size() < 2 || x < line.front().x || x >= line.back().x) return std::nullopt;
    const auto next = std::ranges::upper_bound(line, x, {}, &Vec2::x);
    if (next == line.begin() || next == line.end()) return std::nullopt;
    const Vec2 last = *(next - 1);
    return mix(last.y, next->y, (x - last.x) / (next->x - last.x));
}

// Around the points of the old line that the new one does not share at either end.
Bounds changed_part(const Polyline& before, const Polyline& after) {
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    const auto from = std::max<ptrdiff_t>(0, std::min(head, std::ssize(before) - tail) - 1);
    const auto to = std::min(std::ssize(before), std::max(head, std::ssize(before) - tail) + 1);
    return Bounds::of({before.begin() + from, before.begin() + to}).grown(forgiven_depth_m);
}

}  // namespace

void keep_on_the_ground(Workbench& bench, Polyline before, Polyline after) {
    if (before == after || before.empty() || after.empty()) return;
    for (Polyline* line : {&before, &after}) {
        if (line->back().x < line->front().x) std::ranges::reverse(*line);
    }
    for (const Ref ref : bench.survey().reaching(changed_part(before, after))) {
        if (ref.part == Part::terrain || ref.part == Part::cameras || bench.survey()[ref].layer != nullptr) continue;
        const std::string_view key = foot_key(ref.part);
        const auto foot = bench.entry(ref).point(key);
        const auto was = foot ? height_at(before, foot->x) : std::nullopt;
        const auto is = foot ? height_at(after, foot->x) : std::nullopt;
        if (!foot || !was || !is || std::abs(*is - *was) < 0.005) continue;
        const double depth_m = *was - foot->y;
        if (depth_m < -touching_m || depth_m > forgiven_depth_m) continue;
        // The depth is kept in coarse steps, or a long drag would add up the rounding.
        const double y = *is - std::max(0.0, std::round(depth_m * 20) / 20);
        bench.change(ref, [&](JsonText& json) { json.set_point(key, {foot->x, std::round(y * 100) / 100}); });
    }
}

}  // namespace fox
