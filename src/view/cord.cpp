#include "view/cord.hpp"

namespace fox {
namespace {

constexpr Colour outline{0x45222a};
constexpr Colour hemp{0xd9b27c};
constexpr Colour iron{0xa9b2c4};
constexpr double bead_every_m = 1.3;
constexpr double bead_speed_mps = 1.5;

Vec2 point_on(const Cord& cord, double share) {
    const double sag_m = std::min(0.9, 0.07 * std::abs(cord.to.x - cord.from.x));
    return mix(cord.from, cord.to, share) - up * (4 * share * (1 - share) * sag_m);
}

void draw_disc(const Painter& painter, Vec2 centre, double radius_m, Colour colour) {
    painter.fill(circle_points(centre, radius_m + 0.03, 14), outline);
    painter.fill(circle_points(centre, radius_m, 14), colour);
}

}  // namespace

void draw_cord(const Painter& painter, const Bounds& visible, const Cord& cord, double seconds) {
    constexpr int steps = 20;
    Polyline rope;
    for (int step = 0; step <= steps; ++step) rope.push_back(point_on(cord, 1.0 * step / steps));
    painter.line(rope, outline, 0.1);
    painter.line(rope, hemp, 0.05);

    const Colour signal{cord.is_on ? 0x9be564U : 0xf2695cU};
    const double length_m = distance(cord.from, cord.to);
    const double first_m = 0.6 + (cord.is_on ? std::fmod(seconds * bead_speed_mps, bead_every_m) : 0);
    for (int bead = 0; first_m + bead * bead_every_m < length_m; ++bead) {
        const Vec2 at = point_on(cord, (first_m + bead * bead_every_m) / length_m);
        if (visible.grown(0.2).contains(at)) draw_disc(painter, at, 0.075, signal);
    }
    // Grey and small, so that it is not taken for a switch.
    draw_disc(painter, cord.to, 0.16, iron);
    draw_disc(painter, cord.to, 0.03, outline);
}

}  // namespace fox
