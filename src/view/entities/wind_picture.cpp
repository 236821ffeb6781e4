#include "view/entities/wind_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/math/random.hpp"

namespace fox {
namespace {

// A middle tone darkens a pale sky and lightens a dark one.
constexpr Colour wind_tint{0x38b4e8, 0.2};
constexpr Colour wind_strand_core{0xd8fbff, 0.8};
constexpr Colour wind_strand_edge{0x145c9c, 0.6};
constexpr double wind_strand_m = 1.7;
// The marks move at this share of the wind's speed, which is slow enough for the eye to follow.
constexpr double wind_mark_speed_share = 0.5;
constexpr double gust_cell_m = 1.9;
constexpr double gust_life_s = 0.7;
// The gust's sprite reaches this far from its anchor, along the wind and across it.
constexpr Vec2 gust_reach_m{0.75, 0.3};

// A part of one side of the rectangle. Its ends are in metres from the side's corner.
struct WindStrand {
    Vec2 corner;
    Vec2 way;
    double start_m;
    double end_m;
};

// Returns the outline of a strand that ripples and tapers to both ends, so that it looks like air and not like a fence.
Polyline wind_strand_outline(const WindStrand& strand, double width_m, double seconds) {
    constexpr int steps = 8;
    Polyline outline;
    for (int point = 0; point < 2 * steps; ++point) {
        const double share = 1 - std::abs(point - steps) / static_cast<double>(steps);
        const double along_m = mix(strand.start_m, strand.end_m, share);
        const double ripple_m = 0.07 * std::sin(3.1 * along_m + 4 * seconds);
        const double aside_m = width_m / 2 * std::sin(pi * point / steps);
        outline.push_back(strand.corner + strand.way * along_m + turned_right(strand.way) * (ripple_m + aside_m));
    }
    return outline;
}

// Draws the side that runs from `corner` in the direction `way`. Its strands slide as the wind blows along it.
void draw_wind_side(const Painter& painter, const Bounds& visible, const WindPicture& wind, Vec2 corner, Vec2 way,
                    double seconds) {
    const double length_m = dot(wind.area.size(), way);
    if (!Bounds::between(corner, corner + way * length_m).grown(0.2).overlaps(visible)) return;
    const double slid_m = dot(wind.heading, way) * wind.speed_mps * wind_mark_speed_share * seconds;
    const double low_m = std::max(0.0, dot(visible.min - corner, way));
    const double high_m = std::min(length_m, dot(visible.max - corner, way));
    const double first_m = slid_m + wind_strand_m * std::floor((low_m - slid_m) / wind_strand_m);
    for (int index = 0; first_m + index * wind_strand_m < high_m; ++index) {
        const double start_m = first_m + index * wind_strand_m;
        const WindStrand strand{corner, way, std::max(start_m, 0.0), std::min(start_m + wind_strand_m, length_m)};
        painter.fill(wind_strand_outline(strand, 0.17, seconds), wind_strand_edge);
        painter.fill(wind_strand_outline(strand, 0.07, seconds), wind_strand_core);
    }
}

// Returns how far a gust can fly without leaving a rectangle of this size, up to the distance that its speed gives.
double gust_flight_m(const WindPicture& wind, Vec2 room_m) {
    double flight_m = wind.speed_mps * wind_mark_speed_share * gust_life_s;
    if (flight_m * std::abs(wind.heading.x) > room_m.x) flight_m = room_m.x / std::abs(wind.heading.x);
    if (flight_m * std::abs(wind.heading.y) > room_m.y) flight_m = room_m.y / std::abs(wind.heading.y);
    return flight_m;
}

// The area is divided into cells, and each cell emits one gust after another, each from a new spot.
void draw_gusts(const Painter& painter, const Bounds& visible, const WindPicture& wind, const Sprite& gust,
                double seconds) {
    const Vec2 size = wind.area.size();
    const Vec2 along{std::abs(wind.heading.x), std::abs(wind.heading.y)};
    const Vec2 reach = along * gust_reach_m.x + Vec2{along.y, along.x} * gust_reach_m.y;
    // The gusts shrink to fit a small area, and their flights stay inside it.
    const double scale = std::min({1.0, size.x / (2.5 * reach.x), size.y / (2.5 * reach.y)});
    const Vec2 room = size - reach * (2 * scale);
    const double flight_m = gust_flight_m(wind, room);
    const Vec2 spread = room - along * flight_m;
    const int columns = std::max(1, static_cast<int>(std::lround(size.x / gust_cell_m)));
    const int rows = std::max(1, static_cast<int>(std::lround(size.y / gust_cell_m)));
    const Bounds near = visible.grown(flight_m + 2 * gust_reach_m.x).intersection(wind.area).moved(-wind.area.min);
    const auto first_column = static_cast<int>(near.min.x / size.x * columns);
    const auto first_row = static_cast<int>(near.min.y / size.y * rows);
    for (int row = first_row; row < rows && row * size.y < near.max.y * rows; ++row) {
        for (int column = first_column; column < columns && column * size.x < near.max.x * columns; ++column) {
            const double cycles = seconds / gust_life_s + Random(hash_of(row, column)).fraction();
            const double progress = cycles - std::floor(cycles);
            Random random(hash_of(row, column, static_cast<int>(cycles)));
            const double across = (column + random.between(0.15, 0.85)) / columns - 0.5;
            const double above = (row + random.between(0.15, 0.85)) / rows - 0.5;
            const Vec2 at = wind.area.centre() + Vec2{across * spread.x, above * spread.y} +
                            wind.heading * ((progress - 0.5) * flight_m);
            painter.sprite(gust,
                           Transform::from_pose(at, angle_of(wind.heading)) *
                               Transform::scaling(scale, random.chance(0.5) ? scale : -scale),
                           saturate(1.8 * std::sin(pi * progress)));
        }
    }
}

}  // namespace

void draw_wind(const Painter& painter, const Bounds& visible, const WindPicture& wind, const Sprite& gust,
               double seconds) {
    const Bounds& area = wind.area;
    if (!area.overlaps(visible)) return;
    painter.fill(corners_of(area.intersection(visible.grown(1))), wind_tint);
    for (const Vec2 from : {area.min, Vec2{area.min.x, area.max.y}})
        draw_wind_side(painter, visible, wind, from, {1, 0}, seconds);
    for (const Vec2 from : {area.min, Vec2{area.max.x, area.min.y}})
        draw_wind_side(painter, visible, wind, from, up, seconds);
    draw_gusts(painter, visible, wind, gust, seconds);
}

}  // namespace fox
