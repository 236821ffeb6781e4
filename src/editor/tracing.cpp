#include "editor/tracing.hpp"

#include <fmt/format.h>

#include "editor/marks.hpp"

namespace fox {
namespace {

// Douglas and Peucker's: all but the first of the fewest points that keep the line within the tolerance.
void add_turning_points(std::span<const Vec2> line, double tolerance_m, Polyline& kept) {
    const Polyline chord{line.front(), line.back()};
    const auto farthest =
        std::ranges::max_element(line, {}, [&](Vec2 point) { return distance_to_line(chord, point); });
    if (distance_to_line(chord, *farthest) <= tolerance_m) return kept.push_back(line.back());
    add_turning_points({line.begin(), farthest + 1}, tolerance_m, kept);
    add_turning_points({farthest, line.end()}, tolerance_m, kept);
}

}  // namespace

Tracing::Tracing(Workbench& bench, const Snapping& snapping, const PieceType& type)
    : bench_(bench), snapping_(snapping), type_(type) {}

Tracing::Tracing(Workbench& bench, const Snapping& snapping, Ref prop, bool is_one_way)
    : bench_(bench), snapping_(snapping), type_(piece_type_of(is_one_way ? "platform" : "polygon")), prop_(prop) {}

// A line may not turn back, and only a hill may have a step.
Polyline Tracing::line_through(Polyline points) const {
    if (type_.ends == Ends::joined) return without_repeats(points, Ends::joined);
    if (points.back().x < points.front().x) std::ranges::reverse(points);
    std::ranges::stable_sort(points, {}, &Vec2::x);
    const auto repeats =
        std::ranges::unique(points, [&](Vec2 a, Vec2 b) { return type_.is_solid ? a == b : a.x == b.x; });
    points.erase(repeats.begin(), repeats.end());
    return points;
}

bool Tracing::show(const Polyline& points) {
    Polyline line = line_through(points);
    const bool is_enough = type_.ends == Ends::joined ? line.size() >= 3 && std::abs(signed_area(line)) > 1e-3
                                                      : line.back().x - line.front().x >= 0.05;
    if (!is_enough) return false;
    if (prop_) {
        bench_.change(*prop_, [&](JsonText& json) {
            for (Vec2& point : line) point = snapping_.point({prop_in(json).place().inverse()(point), false, true});
            json.set("collision", type_.is_solid ? R"("solid")" : R"("one_way")").set("shape", json_of(line));
        });
        return true;
    }
    const bool is_smooth = type_.ends == Ends::open && (type_.is_solid || is_freehand_);
    std::string json = fmt::format(R"({{"type": "{}", {}"points": {}}})", type_.name,
                                   is_smooth ? R"("smooth": true, )" : "", json_of(line));
    if (!piece_) piece_ = bench_.manuscript.add(Part::terrain, json);
    bench_.manuscript.set(*piece_, std::move(json));
    return true;
}

void Tracing::press(const Cursor& cursor) {
    const double near_m = bench_.lens.metres(8);
    const auto is_at = [&](Vec2 point) {
        return distance(cursor.at, point) < near_m || snapping_.point(cursor) == point;
    };
    if (!points_.empty() && (is_at(points_.back()) || (type_.ends == Ends::joined && is_at(points_.front())))) {
        stop(true);
        return;
    }
    points_.push_back(snapping_.point(cursor));
    stroke_ = {cursor.at};
}

void Tracing::move(const Cursor& cursor, bool is_down) {
    pointer_ = snapping_.point(cursor);
    if (points_.empty()) return;
    if (is_down && points_.size() == 1 && !stroke_.empty() &&
        distance(cursor.at, stroke_.front()) > bench_.lens.metres(12))
        is_freehand_ = true;
    if (!is_freehand_) {
        Polyline offered = points_;
        offered.push_back(*pointer_);
        show(offered);
        return;
    }
    // A line keeps going the way it set out.
    const bool turns_back = type_.ends == Ends::open && stroke_.size() > 1 &&
                            (cursor.at.x - stroke_.back().x) * (stroke_.back().x - stroke_.front().x) < 0;
    if (!turns_back) stroke_.push_back(cursor.at);
    points_ = {stroke_.front()};
    add_turning_points(stroke_, bench_.lens.metres(5), points_);
    for (Vec2& point : points_) point = snapping_.point({point, false, true});
    show(points_);
}

void Tracing::release(const Cursor& cursor) {
    move(cursor, true);
    if (is_freehand_) stop(true);
}

bool Tracing::stop(bool keeps) {
    if (points_.empty()) return false;
    is_spent_ = keeps && show(points_);
    if (is_spent_) {
        bench_.selection = {prop_ ? *prop_ : *piece_};
        bench_.manuscript.finish_step();
    } else {
        bench_.manuscript.abandon_step();
    }
    points_.clear();
    piece_.reset();
    is_freehand_ = false;
    return true;
}

bool Tracing::take_back() {
    if (points_.size() <= 1 || is_freehand_) return stop(false);
    points_.pop_back();
    bench_.manuscript.abandon_step();
    piece_.reset();
    show(points_);
    return true;
}

std::string_view Tracing::hint() const {
    return points_.empty() ? "Drag to draw it freehand, or click its points one by one."
                           : "Enter, a right-click or a click on the last point ends it. Esc gives up.";
}

void Tracing::draw(const Painter& world) const {
    if (!pointer_) return;
    Polyline line = points_;
    if (!is_freehand_) line.push_back(*pointer_);
    mark_line(world, line, marks::selected);
    for (const Vec2 point : line) mark_grip(world, {Grip::Type::point, point}, false);
}

}  // namespace fox
