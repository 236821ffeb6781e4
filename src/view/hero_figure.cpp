#include "view/hero_figure.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.07;
constexpr double stride_m = 2.6;
constexpr double shove_stride_m = 3;
constexpr double roll_turn_m = 2.83;
constexpr double lean_share = 0.75;
constexpr double settling = 0.16;  // The share of the way to a new lean that one tick goes.
constexpr double hard_landing_mps = 6;
constexpr double blink_every_s = 3.7;
constexpr int flicker_ticks = 30;

}  // namespace

HeroFigure::HeroFigure(ArtPicker& art)
    : rig_(art.rig("fox")),
      idle_(art.clip(rig_, "idle")),
      run_(art.clip(rig_, "run")),
      jump_(art.clip(rig_, "jump")),
      fall_(art.clip(rig_, "fall")),
      land_(art.clip(rig_, "land")),
      push_(art.clip(rig_, "push")),
      hurt_(art.clip(rig_, "hurt")),
      die_(art.clip(rig_, "die")),
      cheer_(art.clip(rig_, "cheer")),
      roll_(art.clip(rig_, "roll")),
      paddle_(art.clip(rig_, "paddle")),
      shoot_(art.clip(rig_, "shoot")),
      shoot_up_(art.clip(rig_, "shoot_up")),
      throw_(art.clip(rig_, "throw")),
      blink_(art.clip(rig_, "blink")),
      clip_(&idle_),
      faded_from_(rig_) {}

void HeroFigure::cut_to(const Simulation& simulation) {
    before_ = now_ = {simulation.hero_feet()};
    clip_ = &idle_;
    gesture_ = nullptr;
    fade_s_ = since_hurt_s_ = since_landing_s_ = 1;
    facing_ = simulation.state().hero.facing;
    flickered_out_ = stepped_ = false;
}

const Rig::Clip& HeroFigure::choose_clip(const State& state) const {
    const Hero& hero = state.hero;
    if (!hero.alive()) return die_;
    if (since_hurt_s_ < hurt_.seconds) return hurt_;
    if (state.outcome == Outcome::won) return cheer_;
    if (hero.rolling) return roll_;
    if (hero.swim.afloat) return paddle_;
    if (!hero.footing.grounded) {
        const bool barely_left = clip_ == &run_ && hero.coyote_ticks > 6;
        if (barely_left) return run_;
        return hero.motion.velocity.y > 1 ? jump_ : fall_;
    }
    // He strains at a wall as he does at a crate.
    const bool blocked = state.held.heading() != 0 && hero.footing.speed_mps == 0;
    if (hero.shove.thing != no_thing || blocked) return push_;
    if (hero.footing.speed_mps != 0) return run_;
    return since_landing_s_ < land_.seconds ? land_ : idle_;
}

void HeroFigure::react(const Event& event) {
    if (event.type == Event::Type::landed && event.speed_mps > hard_landing_mps) since_landing_s_ = 0;
    if (event.type == Event::Type::hurt) since_hurt_s_ = 0;
    if (event.type == Event::Type::fired || event.type == Event::Type::threw) {
        const Rig::Clip& shot = event.direction.y > 0.9 ? shoot_up_ : shoot_;
        gesture_ = event.type == Event::Type::threw ? &throw_ : &shot;
        gesture_s_ = 0;
    }
}

// What touches the ground goes by distance, so that it does not slide.
double HeroFigure::clip_progress_s(const Hero& hero) const {
    const double gone_m = std::abs(hero.footing.speed_mps) * tick_s;
    if (clip_ == &roll_) return length(hero.motion.velocity) * tick_s / roll_turn_m * roll_.seconds;
    if (clip_ == &push_) return tick_s + gone_m / shove_stride_m * push_.seconds;
    return clip_ == &run_ && hero.footing.grounded ? gone_m / stride_m * run_.seconds : tick_s;
}

void HeroFigure::advance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    for (double* timer : {&fade_s_, &gesture_s_, &since_landing_s_, &since_hurt_s_, &age_s_}) *timer += tick_s;
    for (const Event& event : simulation.events()) react(event);
    if (gesture_ != nullptr && (gesture_s_ >= gesture_->seconds || !hero.alive())) gesture_ = nullptr;
    if (gesture_ == nullptr && clip_ == &idle_ && std::fmod(age_s_, blink_every_s) > blink_every_s - tick_s) {
        gesture_ = &blink_;
        gesture_s_ = 0;
    }

    if (const Rig::Clip& next = choose_clip(simulation.state()); &next != clip_) {
        faded_from_ = pose(1);
        clip_ = &next;
        now_.clip_s = fade_s_ = 0;
    }
    before_ = now_;
    now_.clip_s += clip_progress_s(hero);
    const bool strides =
        (clip_ == &run_ && hero.footing.grounded) || (clip_ == &paddle_ && simulation.state().held.heading() != 0);
    stepped_ =
        strides && std::floor(2 * now_.clip_s / clip_->seconds) != std::floor(2 * before_.clip_s / clip_->seconds);

    const double radius_m = simulation.tuning().hero.radius_m;
    const Footing& footing = hero.footing;
    now_.lean_rad = mix(now_.lean_rad, lean_share * angle_of(footing.tangent()), settling);
    now_.feet = hero.motion.centre - turned_left(direction(now_.lean_rad)) * radius_m;
    // His circle sinks round a ledge's corner, but his feet stay on the ledge.
    ledge_lift_m_ = footing.overhanging ? footing.point.y - simulation.hero_feet().y : ledge_lift_m_ * (1 - settling);
    now_.feet.y += ledge_lift_m_;
    facing_ = hero.facing;
    flickered_out_ = hero.alive() && clip_ != &hurt_ && hero.mercy_ticks % flicker_ticks > flicker_ticks / 2;
}

Pose HeroFigure::pose(double between) const {
    const double behind_s = (1 - between) * tick_s;
    Pose pose = faded_from_;
    // The roll is one whole turn, which as a loop would unwind between its last sample and its first.
    const double clip_s = mix(before_.clip_s, now_.clip_s, between);
    pose.blend_towards(Pose(rig_, *clip_, clip_ == &roll_ ? std::fmod(clip_s, roll_.seconds) : clip_s),
                       smoothstep((fade_s_ + tick_s - behind_s) / fade_s));
    return pose;
}

void HeroFigure::draw(const Painter& painter, double between) const {
    Pose now = pose(between);
    if (gesture_ != nullptr) now.play(*gesture_, gesture_s_ + between * tick_s);
    // Landing at a run has no clip of its own, only this squash.
    const double squash = clip_ == &run_ ? 0.18 * std::sin(pi * saturate(since_landing_s_ / land_.seconds)) : 0;
    now.draw(painter,
             Transform::placing(feet(between), mix(before_.lean_rad, now_.lean_rad, between)) *
                 Transform::scaling(facing_ * (1 + squash / 2), 1 - squash),
             flickered_out_ ? 0.35 : 1);
}

}  // namespace fox
