#include "view/entities/hero_clips.hpp"

#include <array>

#include "view/entities/hero_holding.hpp"
#include "view/entities/hero_speed.hpp"

namespace fox {
namespace {

// These are in the order of HeroClip.
constexpr std::array hero_clip_names{
    "idle",  "habit",    "teeter",    "teeter_back", "run",   "sprint", "skid",    "jump",         "fall",      "land",
    "push",  "paddle",   "hurt",      "die",         "cheer", "crouch", "wind_up", "roll",         "dive",      "slam",
    "stoop", "carry",    "carry_run", "carry_jump",  "grip",  "pull",   "hang",    "pump_forward", "pump_back", "climb",
    "shoot", "shoot_up", "throw",     "heave",       "blink", "spin",   "blur",    "charge",       "glow",      "hold"};
static_assert(hero_clip_names.size() == static_cast<size_t>(HeroClip::hold) + 1);

constexpr double hard_landing_mps = 6;
constexpr double habit_after_s = 6;
constexpr double stopping_skid_s = 0.2;  // A stop from twice the running speed skids twice as long.
constexpr double turning_skid_s = 0.075;
constexpr double min_slide_mps = 0.6;
// These are shares of the running speed. They differ, so that a speed near one does not flick between two clips.
constexpr double sprint_begins_share = 1.25;
constexpr double sprint_ends_share = 1.12;
// The hero stoops for a load that is lower than this.
constexpr double stooping_height_m = 0.7;

// The run goes on for a moment after a brink, or every small bump would show a fall.
bool has_barely_left_ground(const Hero& hero) {
    return hero.coyote_ticks > 6;
}

HeroClip carrying_clip(const Hero& hero, double load_height_m, HeroClip current) {
    if (!hero.ground.grounded)
        return current == HeroClip::carry_run && has_barely_left_ground(hero) ? current : HeroClip::carry_jump;
    if (hero.ground.speed_mps != 0) return HeroClip::carry_run;
    return load_height_m < stooping_height_m ? HeroClip::stoop : HeroClip::carry;
}

HeroClip pulling_clip(const Hero& hero) {
    const int heading = hero.held.horizontal();
    if (heading == 0) return HeroClip::grip;
    return heading == hero.facing ? HeroClip::push : HeroClip::pull;
}

}  // namespace

HeroClips::HeroClips(const Rig& rig, AssetCollector& assets) {
    for (const char* name : hero_clip_names) clips_.push_back(&assets.clip(rig, name));
}

HeroClipChooser::HeroClipChooser(const HeroClips& clips)
    : hurt_s_(clips[HeroClip::hurt].seconds),
      land_s_(clips[HeroClip::land].seconds),
      slam_s_(clips[HeroClip::slam].seconds),
      habit_s_(clips[HeroClip::habit].seconds) {}

HeroClip HeroClipChooser::choose(const WatchedHero& watched) const {
    const Hero& hero = watched.hero();
    if (!hero.alive()) return HeroClip::die;
    if (recent_.since_hurt_s < hurt_s_ || hero.mode == HeroMode::stunned) return HeroClip::hurt;
    if (hero.is_in_bubble()) return HeroClip::paddle;
    if (watched.state().is_won()) return HeroClip::cheer;
    if (const auto height_m = load_height_m(watched)) return carrying_clip(hero, *height_m, clip_);
    if (wind_up_share(hero, watched.tuning())) return HeroClip::wind_up;
    const bool is_still = hero.ground.grounded && std::abs(hero.ground.speed_mps) < min_slide_mps;
    if (is_still && recent_.since_slam_s < slam_s_) return HeroClip::slam;
    switch (hero.mode) {
        case HeroMode::winding_up:
        case HeroMode::carried:
            return HeroClip::crouch;
        case HeroMode::rolling:
        case HeroMode::in_barrel:
            return HeroClip::roll;
        case HeroMode::diving:
            return HeroClip::dive;
        case HeroMode::swimming:
            return HeroClip::paddle;
        case HeroMode::pulling:
            return pulling_clip(hero);
        case HeroMode::hanging:
            return choose_hanging(hero);
        default:
            return choose_on_foot(hero, watched.tuning());
    }
}

HeroClip HeroClipChooser::choose_on_foot(const Hero& hero, const Tuning& tuning) const {
    if (!hero.ground.grounded) {
        if ((clip_ == HeroClip::run || clip_ == HeroClip::sprint) && has_barely_left_ground(hero)) return clip_;
        return hero.motion.velocity.y > 1 ? HeroClip::jump : HeroClip::fall;
    }
    // The hero strains against a wall as he does against a crate.
    const bool blocked = hero.held.horizontal() != 0 && hero.ground.speed_mps == 0;
    if (hero.push.entity != no_entity || blocked) return HeroClip::push;
    if (recent_.skid_left_s > 0) return HeroClip::skid;
    if (hero.ground.speed_mps == 0) return choose_standing(hero);
    const double sprint_share = clip_ == HeroClip::sprint ? sprint_ends_share : sprint_begins_share;
    return std::abs(hero.ground.speed_mps) > sprint_share * tuning.hero.run_speed_mps ? HeroClip::sprint
                                                                                      : HeroClip::run;
}

HeroClip HeroClipChooser::choose_standing(const Hero& hero) const {
    if (recent_.since_landing_s < land_s_) return HeroClip::land;
    if (hero.ground.overhanging) {
        const bool faces_the_drop = sign(hero.motion.centre.x - hero.ground.point.x) == hero.facing;
        return faces_the_drop ? HeroClip::teeter : HeroClip::teeter_back;
    }
    return recent_.idle_s > habit_after_s ? HeroClip::habit : HeroClip::idle;
}

HeroClip HeroClipChooser::choose_hanging(const Hero& hero) const {
    const bool climbs = hero.held.has(Button::up) != hero.held.has(Button::down);
    if (climbs && std::abs(recent_.climbed_m) > 0.5 * tick_s) return HeroClip::climb;
    const int heading = hero.held.horizontal();
    if (heading == 0) return HeroClip::hang;
    return heading == facing_ ? HeroClip::pump_forward : HeroClip::pump_back;
}

// Except on ice, the rules stop and turn the hero at once, so a skid is only an animation played afterwards.
void HeroClipChooser::update_skid(const Hero& hero, const Tuning& tuning) {
    const GroundContact& ground = hero.ground;
    const int heading = hero.held.horizontal();
    const double run_mps = tuning.hero.run_speed_mps;
    const double was_mps = std::exchange(recent_.last_speed_mps, ground.speed_mps);
    double& left_s = recent_.skid_left_s;
    left_s -= tick_s;
    if (ground.on_ice() && std::abs(ground.speed_mps) > min_slide_mps) {
        left_s = heading * ground.speed_mps <= 0 ? turning_skid_s : 0;
        recent_.skid_facing = sign(ground.speed_mps);
        recent_.skid_speed_mps = std::abs(ground.speed_mps);
    } else if (std::abs(was_mps) > 0.9 * run_mps && heading * was_mps <= 0) {
        left_s = stopping_skid_s * std::min(2.0, std::abs(was_mps) / run_mps);
        recent_.skid_facing = sign(was_mps);
        recent_.skid_speed_mps = std::abs(was_mps);
    }
    if (heading != 0 && !ground.on_ice())
        left_s = std::min(left_s, heading == recent_.skid_facing ? 0 : turning_skid_s);
    if (!ground.grounded || hero.mode != HeroMode::on_foot) left_s = 0;
}

void HeroClipChooser::on_event(const GameEvent& event) {
    if (event.type == events::landed && event.speed_mps > hard_landing_mps) recent_.since_landing_s = 0;
    if (event.type == events::dive_slammed) recent_.since_slam_s = 0;
    if (event.type == events::hurt) recent_.since_hurt_s = 0;
    if (event.type == events::fired || event.type == events::threw) recent_.idle_s = 0;
}

void HeroClipChooser::advance(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    for (double* timer : {&recent_.since_landing_s, &recent_.since_slam_s, &recent_.since_hurt_s}) *timer += tick_s;
    const bool is_idle = clip_ == HeroClip::idle || clip_ == HeroClip::habit;
    recent_.idle_s = is_idle && recent_.idle_s < habit_after_s + habit_s_ ? recent_.idle_s + tick_s : 0;
    for (const GameEvent& event : watched.events()) on_event(event);
    update_skid(hero, watched.tuning());

    const double rope_was_m = std::exchange(recent_.rope_m, hero.grab.rope_m);
    const bool keeps_hanging = hero.mode == HeroMode::hanging && rope_was_m > 0;
    recent_.climbed_m = keeps_hanging ? rope_was_m - hero.grab.rope_m : 0;
    // On a rope he turns round only to shoot, or he would jump from one side of it to the other with every pump.
    if (!keeps_hanging || watched.reported(events::fired) || watched.reported(events::threw)) facing_ = hero.facing;
    clip_ = choose(watched);
    const bool shoots = hero.held.has(Button::shoot) || hero.held.has(Button::bounce);
    if (clip_ == HeroClip::skid && !shoots) facing_ = recent_.skid_facing;
}

}  // namespace fox
