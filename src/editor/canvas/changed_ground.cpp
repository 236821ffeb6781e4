#include "editor/canvas/changed_ground.hpp"

#include <ranges>

namespace fox {
namespace {

// The strip of grass or rock along an edge reaches this far from it.
constexpr double edge_art_m = 0.45;

// Returns the part of `line` that `other` lacks, with the shared point at each end of it.
std::span<const Vec2> differing_part(const Polyline& line, const Polyline& other) {
    const ptrdiff_t head = std::ranges::mismatch(line, other).in1 - line.begin();
    const ptrdiff_t tail =
        std::ranges::mismatch(std::views::reverse(line), std::views::reverse(other)).in1 - line.rbegin();
    const ptrdiff_t from = std::max<ptrdiff_t>(0, std::min(head, std::ssize(line) - tail) - 1);
    const ptrdiff_t to = std::min(std::ssize(line), std::max(head, std::ssize(line) - tail) + 1);
    return {line.begin() + from, line.begin() + to};
}

// Cuts the area between two lines into columns, so that a slope does not count as a large rectangle.
std::vector<Bounds> columns_between(std::span<const Vec2> one, std::span<const Vec2> other) {
    constexpr double most_columns = 32;
    const double column_m = std::max(1.0, Bounds::of(one).with(Bounds::of(other)).size().x / most_columns);
    std::map<int, Bounds> columns;
    for (const std::span<const Vec2> line : {one, other}) {
        for (size_t index = 1; index < line.size(); ++index) {
            const int steps = 1 + static_cast<int>(2 * std::abs(line[index].x - line[index - 1].x) / column_m);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 point = mix(line[index - 1], line[index], 1.0 * step / steps);
                Bounds& column = columns[static_cast<int>(std::floor(point.x / column_m))];
                column = column.with(point);
            }
        }
    }
    std::vector<Bounds> areas;
    for (const auto& [number, column] : columns) areas.push_back(column.grown(edge_art_m));
    return areas;
}

}  // namespace

SceneryChange changed_ground(const EditableJson& before, const EditableJson& after) {
    const Polyline old_line = terrain_outline(before);
    const Polyline new_line = terrain_outline(after);
    const TerrainEntryType& type = terrain_type_of((new_line.empty() ? before : after).string("type"));
    Bounds all = Bounds::of(old_line).with(Bounds::of(new_line));
    if (all.empty()) return {};
    const bool is_reshaped = old_line.size() > 1 && new_line.size() > 1 && old_line != new_line &&
                             type.form == TerrainForm::points && (type.is_solid || type.digs) &&
                             after.number("round", 0) == 0 && world_bounds.contains(all);
    if (!is_reshaped) {
        // A hill is solid beneath its line, and a platform stands on posts.
        if (type.ends == LineEnds::open) all.min.y = -2 * world_limit_m;
        return {{all.grown(2)}};
    }
    const std::span<const Vec2> old_part = differing_part(old_line, new_line);
    const std::span<const Vec2> new_part = differing_part(new_line, old_line);
    if (type.ends == LineEnds::joined)
        return {{Bounds::of(old_part).with(Bounds::of(new_part)).grown(edge_art_m)}, SceneryChange::Layers::ground};
    SceneryChange change{columns_between(old_part, new_part), SceneryChange::Layers::ground};
    for (const auto& [from, to] : {std::pair(old_line.front(), new_line.front()), {old_line.back(), new_line.back()}}) {
        const Bounds cliff = Bounds::between(from, to).with(Vec2{from.x, -2 * world_limit_m});
        if (from.x != to.x) change.areas.push_back(cliff.grown(edge_art_m));
    }
    return change;
}

}  // namespace fox
