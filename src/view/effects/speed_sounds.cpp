#include "view/effects/speed_sounds.hpp"

#include "view/entities/hero_speed.hpp"

namespace fox {

SpeedSounds::SpeedSounds(AssetCollector& assets)
    : roll_(assets.sound("loop_roll")), air_(assets.sound("loop_air")), wind_up_(assets.sound("loop_wind_up")) {}

SoundList SpeedSounds::loops(const WatchedHero& watched) const {
    if (!watched.is_in_play()) return {};
    const Hero& hero = watched.hero();
    SoundList loops;
    // Each pitch is a power of two, so that equal steps in speed are equal musical steps.
    if (const auto share = wind_up_share(hero, watched.tuning()))
        loops.push_back({.name = wind_up_, .volume = mix(0.45, 1.0, *share), .pitch = std::exp2(*share)});
    if (hero.is_curled() && hero.ground.grounded) {
        const double share = saturate(shown_speed_mps(hero) / watched.tuning().roll.top_speed_mps);
        loops.push_back({.name = roll_, .volume = std::pow(share, 0.7), .pitch = std::exp2(mix(-0.6, 1.0, share))});
    }
    if (const double share = high_speed_share(hero); share > 0)
        loops.push_back({.name = air_, .volume = share, .pitch = std::exp2(mix(-0.5, 0.7, share))});
    return loops;
}

}  // namespace fox
