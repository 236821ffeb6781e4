#include "view/effects/air_streaks.hpp"

#include "view/entities/hero_speed.hpp"

namespace fox {

void AirStreaks::advance(const Hero& hero) {
    constexpr double most_streaks_per_s = 45;
    constexpr double straight_cosine = 0.9995;
    particles_.advance();
    const double share = high_speed_share(hero);
    const Vec2 ahead = unit_or(hero.motion.velocity, up);
    // Round a tight bend, straight streaks would cross each other.
    if (dot(ahead, std::exchange(last_heading_, ahead)) < straight_cosine) return;
    due_ += share * most_streaks_per_s * tick_s;
    if (due_ < 1) return;
    due_ -= 1;
    double side_m = random_.between(0.6, 2.2) * (random_.fraction() < 0.5 ? -1 : 1);
    // On a surface, the air is all on the open side of it.
    if (hero.ground.grounded) side_m = std::abs(side_m) * sign(cross(ahead, hero.ground.normal));
    const double length_m = mix(1.0, 2.4, share) * random_.between(0.7, 1.2);
    particles_.emit({.sprite = &sprite_,
                     .speed_mps = 5,
                     .fan_deg = 0,
                     .seconds = 0.22,
                     .start_scale = 0.6 * length_m,
                     .end_scale = length_m,
                     .points_ahead = true,
                     .opacity = mix(0.4, 0.75, share),
                     .flashes = true},
                    hero.motion.centre + ahead * random_.between(0, 3) + turned_left(ahead) * side_m, ahead);
}

void AirStreaks::draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const {
    if (graphics.quality == GraphicsSettings::Quality::full && !graphics.high_contrast)
        particles_.draw(painter, interpolation, false, !graphics.reduced_flashing);
}

}  // namespace fox
