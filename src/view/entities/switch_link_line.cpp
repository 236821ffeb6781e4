#include "view/entities/switch_link_line.hpp"

namespace fox {
namespace {

constexpr Colour link_outline_colour{0x45222a};
constexpr Colour link_rope_colour{0xd9b27c};
constexpr Colour pulley_colour{0xa9b2c4};
constexpr double bead_every_m = 1.3;
constexpr double bead_speed_mps = 1.5;
// A rope is faint except for this length at each end, so that a long one is not taken for something to stand on.
constexpr double plain_end_m = 3.5;
constexpr double faint_opacity = 0.3;

Vec2 point_on(const SwitchLinkLine& link, double share) {
    const double sag_m = std::min(0.9, 0.07 * std::abs(link.to.x - link.from.x));
    return mix(link.from, link.to, share) - up * (4 * share * (1 - share) * sag_m);
}

// Returns the beads that are in view. Only the stretch of the line that passes the view is looked at.
Polyline beads_in_view(const SwitchLinkLine& link, const Bounds& visible, double every_m, double seconds) {
    const double length_m = distance(link.from, link.to);
    const double first_m = 0.6 + (link.is_on ? std::fmod(seconds * bead_speed_mps, every_m) : 0);
    const double middle_m = dot(visible.centre() - link.from, unit_or(link.to - link.from, up));
    const double reach_m = length(visible.size()) / 2 + 2;
    Polyline beads;
    for (int bead = std::max(0, static_cast<int>((middle_m - reach_m) / every_m));
         first_m + bead * every_m < std::min(length_m, middle_m + reach_m); ++bead) {
        const Vec2 at = point_on(link, (first_m + bead * every_m) / length_m);
        if (visible.grown(0.2).contains(at)) beads.push_back(at);
    }
    return beads;
}

void draw_disc(const Painter& painter, Vec2 centre, double radius_m, Colour colour) {
    painter.fill(circle_points(centre, radius_m + 0.03, 14), link_outline_colour.faded(colour.opacity));
    painter.fill(circle_points(centre, radius_m, 14), colour);
}

void draw_stretch(const Painter& painter, const SwitchLinkLine& link, double from, double to, double opacity) {
    constexpr int steps = 16;
    Polyline rope;
    for (int step = 0; step <= steps; ++step) rope.push_back(point_on(link, mix(from, to, 1.0 * step / steps)));
    painter.line(rope, link_outline_colour.faded(opacity), 0.1);
    painter.line(rope, link_rope_colour.faded(opacity), 0.05);
}

}  // namespace

void draw_link_line(const Painter& painter, const Bounds& visible, const SwitchLinkLine& link, double seconds) {
    const double end_share = plain_end_m / std::max(plain_end_m, distance(link.from, link.to));
    if (end_share >= 0.5) {
        draw_stretch(painter, link, 0, 1, 1);
    } else {
        draw_stretch(painter, link, end_share, 1 - end_share, faint_opacity);
        draw_stretch(painter, link, 0, end_share, 1);
        draw_stretch(painter, link, 1 - end_share, 1, 1);
    }
    const Colour signal{link.is_on ? 0x9be564U : 0xf2695cU};
    for (const Vec2 bead : beads_in_view(link, visible, bead_every_m, seconds)) {
        const bool is_near_an_end = std::min(distance(bead, link.from), distance(bead, link.to)) < plain_end_m;
        draw_disc(painter, bead, 0.075, signal.faded(is_near_an_end ? 1 : 2 * faint_opacity));
    }
    // The pulley is small and grey, so that it is not mistaken for a switch.
    draw_disc(painter, link.to, 0.16, pulley_colour);
    draw_disc(painter, link.to, 0.03, link_outline_colour);
}

void draw_dotted_link(const Painter& painter, const Bounds& visible, const SwitchLinkLine& link, const Sprite& dot,
                      double seconds) {
    constexpr double dot_every_m = 0.5;
    for (const Vec2 at : beads_in_view(link, visible, dot_every_m, seconds))
        painter.sprite(dot, at, 0.9, link.is_on ? 1 : 0.75);
}

}  // namespace fox
