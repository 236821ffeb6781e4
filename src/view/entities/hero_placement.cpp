#include "view/entities/hero_placement.hpp"

#include "view/entities/hero_holding.hpp"

namespace fox {
namespace {

constexpr double standing_lean_share = 0.3;
constexpr double running_lean_share = 0.75;
constexpr double lean_easing = 0.16;  // Each tick moves this share of the way to a new lean.
// The clips that pull put his paws this far ahead of his centre.
constexpr double pulling_reach_m = 0.52;

// Turns the short way round, so that a swing over the top of a rope does not spin him backwards.
double eased_angle_rad(double from_rad, double to_rad, double share) {
    return from_rad + std::remainder(to_rad - from_rad, 2 * pi) * share;
}

}  // namespace

void HeroPlacement::snap_to(const WatchedHero& watched) {
    before_ = now_ = {watched.hero().motion.centre};
    shift_ = {};
    radius_m_ = watched.tuning().hero.radius_m;
}

void HeroPlacement::update_tilt(const WatchedHero& watched, HeroClip clip) {
    const Hero& hero = watched.hero();
    const GroundContact& ground = hero.ground;
    const auto tilt_whole_body = [&](Vec2 upward, double easing) {
        now_.lean_rad = now_.slope_rad = eased_angle_rad(now_.slope_rad, angle_of(turned_right(upward)), easing);
    };
    if (const auto top = held_rope_top(watched)) return tilt_whole_body(*top - hero.motion.centre, 3 * lean_easing);
    if (clip == HeroClip::dive) return tilt_whole_body(unit_or(-hero.motion.velocity, up), 3 * lean_easing);
    // A ball looks the same on a floor, a wall and a ceiling. It stays upright, so that he never uncurls upside down.
    if (clip == HeroClip::roll) return tilt_whole_body(up, lean_easing);
    if (clip == HeroClip::wind_up) return tilt_whole_body(ground.normal, 2 * lean_easing);

    const double slope_rad = ground.normal.y > 0.5 ? angle_of(ground.tangent()) : 0;
    now_.slope_rad = eased_angle_rad(now_.slope_rad, slope_rad, ground.grounded ? 2 * lean_easing : lean_easing);
    // A load stays level and straight above him, so he stays upright under it.
    const double lean_share = hero.is_carrying() ? 0 : ground.speed_mps == 0 ? standing_lean_share : running_lean_share;
    now_.lean_rad = eased_angle_rad(now_.lean_rad, lean_share * slope_rad, lean_easing);
}

void HeroPlacement::advance(const WatchedHero& watched, HeroClip clip) {
    const Hero& hero = watched.hero();
    const GroundContact& ground = hero.ground;
    before_ = now_;
    update_tilt(watched, clip);
    // The hero's collision circle sinks round a ledge's corner, but his feet are drawn on the ledge.
    const bool is_on_a_corner = ground.overhanging && !hero.is_curled();
    shift_.y = is_on_a_corner ? ground.point.y - watched.hero_feet().y : shift_.y * (1 - lean_easing);
    double step_m = 0;
    if (clip == HeroClip::teeter || clip == HeroClip::teeter_back) step_m = ground.point.x - hero.motion.centre.x;
    if (const auto distance_m = pulled_distance_m(watched); distance_m && clip != HeroClip::push)
        step_m = hero.facing * (*distance_m - pulling_reach_m);
    shift_.x = mix(shift_.x, step_m, lean_easing);
    now_.centre = hero.motion.centre + shift_;
    // A bubble skips the part of a long way that is out of sight.
    const bool has_skipped = hero.is_in_bubble() && distance(before_.centre, now_.centre) > 1;
    if (watched.reported(events::teleported) || watched.reported(events::bubble_popped) || has_skipped) before_ = now_;
}

Transform HeroPlacement::transform(double interpolation) const {
    const Vec2 along_soles = direction(mix(before_.slope_rad, now_.slope_rad, interpolation));
    return {along_soles, turned_left(direction(mix(before_.lean_rad, now_.lean_rad, interpolation))),
            centre(interpolation) - turned_left(along_soles) * radius_m_};
}

}  // namespace fox
