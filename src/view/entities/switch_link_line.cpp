#include "view/entities/switch_link_line.hpp"

namespace fox {
namespace {

constexpr Colour link_outline_colour{0x45222a};
constexpr Colour link_rope_colour{0xd9b27c};
constexpr Colour pulley_colour{0xa9b2c4};
constexpr double bead_every_m = 1.3;
constexpr double bead_speed_mps = 1.5;

Vec2 point_on(const SwitchLinkLine& link, double share) {
    const double sag_m = std::min(0.9, 0.07 * std::abs(link.to.x - link.from.x));
    return mix(link.from, link.to, share) - up * (4 * share * (1 - share) * sag_m);
}

void draw_disc(const Painter& painter, Vec2 centre, double radius_m, Colour colour) {
    painter.fill(circle_points(centre, radius_m + 0.03, 14), link_outline_colour);
    painter.fill(circle_points(centre, radius_m, 14), colour);
}

}  // namespace

void draw_link_line(const Painter& painter, const Bounds& visible, const SwitchLinkLine& link, double seconds) {
    constexpr int steps = 20;
    Polyline rope;
    for (int step = 0; step <= steps; ++step) rope.push_back(point_on(link, 1.0 * step / steps));
    painter.line(rope, link_outline_colour, 0.1);
    painter.line(rope, link_rope_colour, 0.05);

    const Colour signal{link.is_on ? 0x9be564U : 0xf2695cU};
    const double length_m = distance(link.from, link.to);
    const double first_m = 0.6 + (link.is_on ? std::fmod(seconds * bead_speed_mps, bead_every_m) : 0);
    for (int bead = 0; first_m + bead * bead_every_m < length_m; ++bead) {
        const Vec2 at = point_on(link, (first_m + bead * bead_every_m) / length_m);
        if (visible.grown(0.2).contains(at)) draw_disc(painter, at, 0.075, signal);
    }
    // The pulley is small and grey, so that it is not mistaken for a switch.
    draw_disc(painter, link.to, 0.16, pulley_colour);
    draw_disc(painter, link.to, 0.03, link_outline_colour);
}

}  // namespace fox
