#include "view/effects/speed_trail.hpp"

#include "view/entities/hero_speed.hpp"

namespace fox {
namespace {

constexpr double shortest_trail_ticks = 11;
constexpr double longest_trail_ticks = 22;
constexpr double faintest_trail = 0.02;
constexpr double least_fired_trail = 0.5;
constexpr double slowest_shedding_mps = 6;
constexpr int trail_band_steps = 12;

}  // namespace

void SpeedTrail::clear() {
    path_.clear();
    particles_.clear();
    strength_ = 0;
}

void SpeedTrail::advance(const Hero& hero) {
    // Even a slow shot from a barrel leaves a trail.
    const bool is_fired = hero.air == AirKind::fired && hero.is_curled() && !hero.ground.grounded;
    advance(hero.motion.centre, shown_speed_mps(hero),
            std::max(high_speed_share(hero), is_fired ? least_fired_trail : 0));
}

void SpeedTrail::advance(Vec2 centre, double speed_mps, double strength) {
    path_.push_front(centre);
    if (static_cast<double>(path_.size()) > longest_trail_ticks + 2) path_.pop_back();
    strength_ = mix(strength_, strength, 0.15);
    particles_.advance();
    if (!look_.particle || speed_mps < slowest_shedding_mps) return;
    since_particle_m_ += speed_mps * tick_s;
    if (since_particle_m_ < mix(1.1, 0.6, strength_)) return;
    since_particle_m_ = 0;
    particles_.emit(*look_.particle, centre, up);
}

Vec2 SpeedTrail::position(double ticks_ago) const {
    const size_t newer = std::min(static_cast<size_t>(ticks_ago), path_.size() - 1);
    return mix(path_[newer], path_[std::min(newer + 1, path_.size() - 1)], ticks_ago - std::floor(ticks_ago));
}

Polyline SpeedTrail::band(double interpolation, double ticks, double half_width_m, double offset_m) const {
    Polyline outline(size_t{2} * (trail_band_steps + 1));
    for (int step = 0; step <= trail_band_steps; ++step) {
        const double share = 1.0 * step / trail_band_steps;
        const double ticks_ago = 1 - interpolation + share * ticks;
        const Vec2 across = turned_left(unit_or(position(std::max(0.0, ticks_ago - 1)) - position(ticks_ago + 1), {}));
        const Vec2 middle = position(ticks_ago) + across * offset_m;
        const Vec2 half = across * (half_width_m * (1 - share) * (1 + share / 2));
        outline[step] = middle + half;
        outline[outline.size() - 1 - step] = middle - half;
    }
    return outline;
}

// The trail never blinks. Reduced flashing only dims it, and leaves out its bright lines.
void SpeedTrail::draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const {
    particles_.draw(painter, interpolation, false, !graphics.reduced_flashing);
    if (strength_ < faintest_trail) return;
    const double ticks = mix(shortest_trail_ticks, longest_trail_ticks, strength_);
    const double half_width_m = mix(0.2, 0.4, strength_);
    const double opacity =
        saturate(8 * (strength_ - faintest_trail)) * mix(0.7, 1.0, strength_) * (graphics.reduced_flashing ? 0.6 : 1);
    const auto stripes = static_cast<double>(look_.stripes.size());
    double offset_m = half_width_m * (1 - 1 / stripes);
    for (const Colour colour : look_.stripes) {
        painter.fill(band(interpolation, ticks, half_width_m / stripes * (stripes > 1 ? 1.5 : 1), offset_m),
                     colour.faded(0.8 * opacity));
        offset_m -= 2 * half_width_m / stripes;
    }
    if (look_.core.opacity == 0 || graphics.reduced_flashing || graphics.quality == GraphicsSettings::Quality::fast)
        return;
    const Colour bright = look_.core.faded(0.9 * opacity);
    painter.fill(band(interpolation, 0.7 * ticks, 0.45 * half_width_m, 0), bright);
    painter.fill(band(interpolation, 0.8 * ticks, 0.03, 0.9 * half_width_m), bright);
    painter.fill(band(interpolation, 0.55 * ticks, 0.03, -0.9 * half_width_m), bright);
}

}  // namespace fox
