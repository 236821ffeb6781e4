#include "view/scenery/loop_painter.hpp"

#include "view/scenery/platform_painter.hpp"

namespace fox {
namespace {

constexpr int depth_steps = 6;
constexpr Colour far_shade{0x3a2c50};
constexpr double far_shade_opacity = 0.5;
// The trestles stand this far outside the track, and reach down at most this far for the ground.
constexpr double trestle_spread_m = 1.4;
constexpr double trestle_drop_m = 4;

// One cross-section of a strip of texture.
struct StripSection {
    Vec2 at;
    Vec2 normal;     // The direction of the sprite's y axis.
    double along_m;  // The sprite's x at this section.
};

// Neighbouring pieces share their cross-sections exactly, so no seam shows between them.
void paint_strip_piece(const Painter& painter, const Sprite& strip, const StripSection& from, const StripSection& to) {
    const Vec2 x_axis = (to.at - from.at) / (to.along_m - from.along_m);
    const Vec2 y_axis = unit_or(from.normal + to.normal, up);
    const double low_m = strip.bounds().min.y;
    const double high_m = strip.bounds().max.y;
    painter.pattern({.sprite = &strip,
                     .transform = {x_axis, y_axis, from.at - x_axis * from.along_m},
                     .region = {{from.at + from.normal * low_m, to.at + to.normal * low_m, to.at + to.normal * high_m,
                                 from.at + from.normal * high_m}},
                     .hard_edged = true});
}

// `post` is an upright picture that repeats along its height.
void paint_beam(const Painter& painter, const Sprite& post, Vec2 from, Vec2 to, double width_scale) {
    const Vec2 along = unit_or(to - from, up);
    const Vec2 across = turned_right(along) * width_scale;
    const Vec2 left = across * post.bounds().min.x;
    const Vec2 right = across * post.bounds().max.x;
    painter.pattern({.sprite = &post,
                     .transform = {across, along, from},
                     .region = {{from + left, from + right, to + right, to + left}}});
}

}  // namespace

LoopPainter::LoopPainter(const Level& level, AssetCollector& assets) : level_(level), post_(platform_art(assets).post) {
    for (int step = 0; step < depth_steps && !level.loops.empty(); ++step) {
        ImageAdjustments look{assets.time_of_day().near};
        look.haze = far_shade.faded(far_shade_opacity * step / (depth_steps - 1));
        const auto shaded = [&](std::string_view name) { return assets.filtered(&assets.sprite(name), look); };
        art_from_near_to_far_.push_back({shaded("loop/track"), shaded("loop/railing"), shaded("loop/end_post")});
    }
}

void LoopPainter::paint_trestle(const Painter& painter, const Loop& loop, int side) const {
    constexpr double sunk_m = 0.3;
    constexpr double widest_bay_m = 1.7;
    const double middle_m = loop.radius_m() + Loop::thickness_m / 2;
    const auto on_track = [&](double height_m) {
        const double rise_m = height_m - loop.radius_m();
        return loop.at() + Vec2{side * std::sqrt(std::max(0.0, middle_m * middle_m - rise_m * rise_m)), height_m};
    };
    const auto foot_below = [&](Vec2 point) {
        const auto ground = level_.painted_terrain().ground_below(point, point.y - loop.at().y + trestle_drop_m);
        return Vec2{point.x, (ground ? ground->y : loop.at().y) - sunk_m};
    };
    // A leaning leg holds the track's side, and a lattice ties it to the ramp.
    const double top_m = 1.3 * loop.radius_m();
    const Vec2 top = loop.at() + Vec2{side * middle_m, top_m};
    const Vec2 foot = foot_below(top + Vec2{side * trestle_spread_m, -loop.radius_m()});
    const auto on_leg = [&](double height_m) {
        return mix(foot, top, (loop.at().y + height_m - foot.y) / (top.y - foot.y));
    };
    const int bays = static_cast<int>(std::ceil(loop.radius_m() / widest_bay_m));
    const double bay_m = 0.9 * loop.radius_m() / bays;
    for (int bay = 1; bay <= bays; ++bay) {
        paint_beam(painter, *post_, on_leg((bay - 1) * bay_m), on_track(bay * bay_m), 0.55);
        paint_beam(painter, *post_, on_leg(bay * bay_m), on_track(bay * bay_m), 0.7);
        if (bay < bays) paint_beam(painter, *post_, foot_below(on_track(bay * bay_m)), on_track(bay * bay_m), 0.85);
    }
    paint_beam(painter, *post_, foot, on_track(top_m), 1);
}

void LoopPainter::paint_spiral(const Painter& painter, const Bounds& area, const Loop& loop) const {
    constexpr double piece_m = 0.25;
    const double radius_m = loop.radius_m();
    const auto paint_piece = [&](const TrackArt& art, const StripSection& from, const StripSection& to) {
        if (!Bounds::between(from.at, to.at).grown(1).overlaps(area)) return;
        paint_strip_piece(painter, *art.railing, from, to);
        paint_strip_piece(painter, *art.track, from, to);
    };
    // The level stretch at each end leads from the bottom of the ring, past the other end's ramp.
    const auto paint_end = [&](const TrackArt& art, const StripSection& bottom, int side) {
        const double length_m = side * (radius_m + Loop::thickness_m);
        const StripSection end{bottom.at + Vec2{length_m, 0}, up, bottom.along_m + length_m};
        paint_strip_piece(painter, *art.railing, bottom, end);
        painter.sprite(*art.end_post, end.at);
    };
    const int pieces = static_cast<int>(2 * pi * radius_m / piece_m);
    const auto section = [&](int index) {
        const double angle_rad = 2 * pi * index / pieces;
        const Vec2 outward = direction(angle_rad - pi / 2);
        return StripSection{loop.centre() + outward * radius_m, -outward, angle_rad * radius_m};
    };
    paint_end(art_from_near_to_far_.back(), section(pieces), 1);
    for (int piece = pieces - 1; piece >= 0; --piece) {
        const auto step = static_cast<size_t>(depth_steps * std::pow(1.0 * piece / pieces, 2));
        paint_piece(art_from_near_to_far_[step], section(piece), section(piece + 1));
    }
    paint_end(art_from_near_to_far_.front(), section(0), -1);
}

void LoopPainter::paint(const Painter& painter, const Bounds& area) const {
    for (const int index : level_.loop_index.find(area.grown(trestle_drop_m))) {
        const Loop& loop = level_.loops[index];
        for (const int side : {-1, 1}) paint_trestle(painter, loop, side);
        paint_spiral(painter, area, loop);
    }
}

}  // namespace fox
