#pragma once

#include "game/hero/hero.hpp"

// The measures of the hero's speed that his animation, his trail and his sounds all follow.
namespace fox {

// Returns his speed, without the rise and fall of a plain jump, which would otherwise look like great speed.
inline double shown_speed_mps(const Hero& hero) {
    if (!hero.is_active() || hero.is_swimming()) return 0;
    if (hero.ground.grounded) return std::abs(hero.ground.speed_mps);
    const bool flies = hero.mode == HeroMode::diving || hero.mode == HeroMode::hanging || hero.air == AirKind::flight ||
                       hero.air == AirKind::fired;
    return flies ? length(hero.motion.velocity) : std::abs(hero.motion.velocity.x);
}

// Returns 0 up to a little above running speed, and rises to 1 at the top speed of a roll.
inline double high_speed_share(const Hero& hero) {
    constexpr double least_mps = 11;
    constexpr double most_mps = 32;
    return saturate((shown_speed_mps(hero) - least_mps) / (most_mps - least_mps));
}

// Returns how full a wind-up is, from 0 to 1, or nothing while it has stored no speed.
inline std::optional<double> wind_up_share(const Hero& hero, const Tuning& tuning) {
    const double stored_mps = wound_up_speed_mps(hero, tuning);
    if (stored_mps == 0) return std::nullopt;
    const double range_mps = tuning.wind_up.full_speed_mps - tuning.wind_up.least_speed_mps;
    return range_mps > 0 ? saturate((stored_mps - tuning.wind_up.least_speed_mps) / range_mps) : 1;
}

}  // namespace fox
