#include "editor/document/edits.hpp"
#include "game/level/ground_snap.hpp"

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

// Returns the bounds of the stretch of the old line that differs from the new one.
Bounds changed_stretch(const Polyline& before, const Polyline& after) {
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    const auto from = std::max<ptrdiff_t>(0, std::min(head, std::ssize(before) - tail) - 1);
    const auto to = std::min(std::ssize(before), std::max(head, std::ssize(before) - tail) + 1);
    return Bounds::of({before.begin() + from, before.begin() + to}).grown(max_snap_depth_m);
}

}  // namespace

void keep_on_the_ground(EditSession& session, Polyline before, Polyline after) {
    if (before == after || before.empty() || after.empty()) return;
    for (Polyline* line : {&before, &after}) {
        if (line->back().x < line->front().x) std::ranges::reverse(*line);
    }
    for (const LevelEntryRef ref : session.entry_index().overlapping(changed_stretch(before, after))) {
        if (ref.section == LevelSection::terrain || ref.section == LevelSection::cameras ||
            session.entry_index()[ref].layer != nullptr || session.locked().contains(ref))
            continue;
        const std::string_view key = foot_key(ref.section);
        EditableJson json = session.entry(ref);
        const auto foot = json.point(key);
        const auto old_height = foot ? height_at(before, foot->x) : std::nullopt;
        const auto new_height = foot ? height_at(after, foot->x) : std::nullopt;
        if (!foot || !old_height || !new_height || std::abs(*new_height - *old_height) < 0.005) continue;
        const double depth_m = *old_height - foot->y;
        if (depth_m < -touching_m || depth_m > max_snap_depth_m) continue;
        // The depth is rounded coarsely, or rounding errors would add up during a long drag.
        const double y = *new_height - std::max(0.0, std::round(depth_m * 20) / 20);
        session.document.set(ref, json.set_point(key, {foot->x, std::round(y * 100) / 100}).text());
    }
}

}  // namespace fox
