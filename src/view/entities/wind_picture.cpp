#include "view/entities/wind_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/math/random.hpp"

namespace fox {
namespace {

// A middle tone darkens a pale sky and lightens a dark one.
constexpr Colour wind_haze{0x70ace0, 0.2};
constexpr int haze_bands = 4;
constexpr double haze_band_m = 0.2;
// The marks move at this share of the wind's speed, which is slow enough for the eye to follow.
constexpr double wind_mark_speed_share = 0.5;
constexpr double gust_cell_m = 2.3;
constexpr double gust_life_s = 0.7;
// The gust's sprite reaches this far from its anchor, along the wind and across it.
constexpr Vec2 gust_reach_m{1.3, 0.35};
// A gust is faint at both ends of its flight, so only this share of the flight must lie inside the area.
constexpr double plain_flight_share = 0.3;

// The haze thins towards the edge in bands, because a hard edge would make it look like water.
void draw_haze(const Painter& painter, const Bounds& visible, const Bounds& area) {
    const auto fill = [&](Bounds part, Colour colour) {
        if (part.overlaps(visible)) painter.fill(corners_of(part.intersection(visible.grown(1))), colour);
    };
    const double band_m = std::min({haze_band_m, area.size().x / (3 * haze_bands), area.size().y / (3 * haze_bands)});
    for (int band = 0; band < haze_bands; ++band) {
        const Bounds outer = area.grown(-band * band_m);
        const Bounds inner = outer.grown(-band_m);
        const Colour colour = wind_haze.faded((band + 1.0) / (haze_bands + 1));
        fill({outer.min, {outer.max.x, inner.min.y}}, colour);
        fill({{outer.min.x, inner.max.y}, outer.max}, colour);
        fill({{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, colour);
        fill({{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}, colour);
    }
    fill(area.grown(-haze_bands * band_m), wind_haze);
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
    // The gusts shrink to fit a small area.
    const double scale = std::min({1.0, size.x / (2.5 * reach.x), size.y / (2.5 * reach.y)});
    const Vec2 room = size - reach * (1.4 * scale);
    const double flight_m = gust_flight_m(wind, room);
    const Vec2 spread = room - along * (plain_flight_share * flight_m);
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
    if (!wind.area.overlaps(visible)) return;
    draw_haze(painter, visible, wind.area);
    draw_gusts(painter, visible, wind, gust, seconds);
}

void draw_wind_horn(const Painter& painter, const WindPicture& wind, const Sprite& horn, double scale) {
    const Vec2 half = wind.area.size() / 2;
    const double to_edge_m = 1 / std::max(std::abs(wind.heading.x) / half.x, std::abs(wind.heading.y) / half.y);
    // A horn that blows left is mirrored, or it would be upside down.
    painter.sprite(horn, Transform::from_pose(wind.area.centre() - wind.heading * to_edge_m, angle_of(wind.heading)) *
                             Transform::scaling(scale, wind.heading.x < -0.1 ? -scale : scale));
}

}  // namespace fox
