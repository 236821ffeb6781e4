#include "editor/canvas/trial_marks.hpp"

#include <fmt/format.h>

#include "editor/canvas/gizmos.hpp"

namespace fox {

std::string mishaps_text(const Rating::Place& place) {
    if (place.deaths == 0) return fmt::format("{:.2g} hurts", place.hurts);
    return fmt::format("{:.2g} deaths{}", place.deaths,
                       place.hurts == 0 ? "" : fmt::format(", {:.2g} hurts", place.hurts));
}

void draw_trial_marks(const Painter& world, const TrialMarks& marks) {
    constexpr Colour danger{0xe01818};
    const double pixel_m = 1 / world.pixels_per_metre();
    for (const Rating::Place& place : marks.worst_places) {
        const double radius_m =
            std::max(14 * pixel_m, std::min(4.0, 1 + 1.5 * std::sqrt(place.deaths + place.hurts / 3)));
        const Colour heat = (place.deaths > 0 ? danger : gizmo_colours::roll).faded(0.18);
        for (const double share : {1.0, 0.7, 0.4}) world.fill(circle_points(place.at, radius_m * share, 32), heat);
        draw_gizmo_label(world, mishaps_text(place), place.at + up * radius_m, {0.5, 1}, palette::alarm);
    }
    for (const Vec2 place : marks.missed_collectibles) {
        Polyline ring = circle_points(place, std::max(0.7, 10 * pixel_m), 24);
        ring.push_back(ring.front());
        draw_gizmo_line(world, ring, danger, 3);
    }
    draw_gizmo_line(world, {marks.waypoints.begin(), marks.waypoints.end()}, gizmo_colours::path.faded(0.5), 1);
    for (size_t index = 0; index < marks.waypoints.size(); ++index) {
        world.fill(circle_points(marks.waypoints[index], 12 * pixel_m, 20), gizmo_colours::path);
        world.fill(circle_points(marks.waypoints[index], 10 * pixel_m, 20), palette::night);
        draw_gizmo_label(world, std::to_string(index + 1), marks.waypoints[index], {0.5, 0.5}, palette::night);
    }
}

}  // namespace fox
