#include "view/entities/ball_animation.hpp"

#include "view/entities/hero_speed.hpp"

namespace fox {
namespace {

constexpr double ball_circumference_m = 2.83;
// The streaks round the ball repeat three times in a turn. At this rate they still go forward at 30 frames a second.
constexpr double most_turns_per_s = 4.8;
constexpr double blur_begins_mps = 15;
constexpr double full_blur_mps = 20;
// A wind-up spins like a roll at these speeds.
constexpr double empty_wind_up_mps = 5;
constexpr double full_wind_up_mps = 21;
// The ball takes the body's place halfway through the blend between their clips.
constexpr double ball_appears_s = 0.035;
constexpr double glow_fades_s = 0.45;
constexpr double most_stretch = 0.2;
constexpr double bounce_s = 0.09;
constexpr double bounce_stretch = 0.28;
constexpr double min_bounce_mps = 8;

}  // namespace

double ball_turns_per_s(double speed_mps) {
    return most_turns_per_s * std::tanh(speed_mps / ball_circumference_m / most_turns_per_s);
}

void BallAnimation::advance(const WatchedHero& watched, HeroClip clip, int time_direction) {
    if (!is_ball_clip(clip)) {
        *this = {};
        return;
    }
    const Hero& hero = watched.hero();
    curled_s_ += tick_s;
    charge_ = wind_up_share(hero, watched.tuning());
    const double speed_mps = charge_ ? mix(empty_wind_up_mps, full_wind_up_mps, *charge_) : shown_speed_mps(hero);
    turns_before_ = turns_;
    turns_ += time_direction * ball_turns_per_s(speed_mps) * tick_s;
    blur_ = mix(blur_, saturate((speed_mps - blur_begins_mps) / (full_blur_mps - blur_begins_mps)), 0.2);
    const bool glows = charge_ == 1.0 || watched.reported(events::dive_sped);
    glow_ = glows ? 1 : approach(glow_, 0, tick_s / glow_fades_s);

    bounce_left_s_ = std::max(0.0, bounce_left_s_ - tick_s);
    for (const GameEvent& event : watched.events()) {
        const bool is_a_blow =
            event.type == events::landed || event.type == events::dive_slammed || event.type == events::skipped;
        if (!is_a_blow || event.speed_mps < min_bounce_mps) continue;
        bounce_left_s_ = bounce_s;
        stretch_axis_ = turned_right(event.direction);
    }
    if (bounce_left_s_ > 0) {
        stretch_ = bounce_stretch * bounce_left_s_ / bounce_s;
    } else {
        stretch_ = mix(stretch_, most_stretch * high_speed_share(hero), 0.2);
        stretch_axis_ = hero.ground.grounded ? hero.ground.tangent() : unit_or(hero.motion.velocity, stretch_axis_);
    }
}

void BallAnimation::add_to(RigPose& pose, const HeroClips& clips, double interpolation) const {
    if (curled_s_ == 0) return;
    const auto play = [&](HeroClip clip, double share) { pose.play(clips[clip], share * clips[clip].seconds); };
    play(HeroClip::spin, mix(turns_before_, turns_, interpolation));
    if (charge_) play(HeroClip::charge, *charge_);
    if (curled_s_ < ball_appears_s) return;
    play(HeroClip::blur, blur_);
    play(HeroClip::glow, glow_);
}

Transform BallAnimation::deformation(Vec2 centre) const {
    const Transform along_axis{stretch_axis_, turned_left(stretch_axis_), centre};
    return along_axis * Transform::scaling(1 + stretch_, 1 - stretch_ / 2) * along_axis.inverse();
}

}  // namespace fox
