#include "view/hero_figure.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.07;
constexpr double stride_m = 2.6;
constexpr double shove_stride_m = 3;
constexpr double roll_turn_m = 2.83;
constexpr double standing_lean_share = 0.3;
constexpr double running_lean_share = 0.75;
constexpr double settling = 0.16;  // The share of the way to a new lean that one tick goes.
constexpr double hard_landing_mps = 6;
constexpr double blink_every_s = 3.7;
constexpr double habit_after_s = 6;
constexpr double stopping_skid_s = 0.2;
constexpr double turning_skid_s = 0.075;
constexpr double least_slide_mps = 0.6;
constexpr int flicker_ticks = 30;

}  // namespace

HeroFigure::HeroFigure(const Rig& rig, ArtPicker& art)
    : rig_(rig),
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
      skid_(art.clip(rig_, "skid")),
      teeter_(art.clip(rig_, "teeter")),
      teeter_back_(art.clip(rig_, "teeter_back")),
      habit_(art.clip(rig_, "habit")),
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
    stepped_ = false;
    mercy_ticks_ = 0;
    idle_s_ = skid_left_s_ = last_speed_mps_ = 0;
    trailing_velocity_ = trailing_acceleration_ = {};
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
    if (skid_left_s_ > 0) return skid_;
    return hero.footing.speed_mps != 0 ? run_ : choose_standing_clip(hero);
}

const Rig::Clip& HeroFigure::choose_standing_clip(const Hero& hero) const {
    if (since_landing_s_ < land_.seconds) return land_;
    if (hero.footing.overhanging)
        return sign(hero.motion.centre.x - hero.footing.point.x) == hero.facing ? teeter_ : teeter_back_;
    return idle_s_ > habit_after_s ? habit_ : idle_;
}

// The rules stop and turn him at once, so off the ice a skid is only a pose that follows the fact.
void HeroFigure::notice_skid(const State& state, const Tuning& tuning) {
    const Footing& footing = state.hero.footing;
    const int heading = state.held.heading();
    const double was_mps = std::exchange(last_speed_mps_, state.hero.rolling ? 0 : footing.speed_mps);
    skid_left_s_ -= tick_s;
    if (footing.on_ice() && std::abs(footing.speed_mps) > least_slide_mps) {
        const bool is_carried =
            heading * footing.speed_mps <= 0 || std::abs(footing.speed_mps) > 1.2 * tuning.hero.run_speed_mps;
        skid_left_s_ = is_carried ? turning_skid_s : 0;
        skid_facing_ = sign(footing.speed_mps);
    } else if (std::abs(was_mps) > 0.9 * tuning.hero.run_speed_mps && heading * was_mps <= 0) {
        skid_left_s_ = stopping_skid_s;
        skid_facing_ = sign(was_mps);
    }
    if (heading != 0 && !footing.on_ice())
        skid_left_s_ = std::min(skid_left_s_, heading == skid_facing_ ? 0 : turning_skid_s);
    if (!footing.grounded) skid_left_s_ = 0;
}

// A loose spring chases his velocity, and what it is behind by swings his tail and ears.
void HeroFigure::swing_trail(const Hero& hero) {
    constexpr double stiffness = 190;
    constexpr double damping = 11;
    constexpr double full_lag_mps = 9;
    const Vec2 behind = hero.motion.velocity - trailing_velocity_;
    trailing_acceleration_ += (behind * stiffness - trailing_acceleration_ * damping) * tick_s;
    trailing_velocity_ += trailing_acceleration_ * tick_s;
    const Vec2 lag{std::tanh(behind.x * facing_ / full_lag_mps), std::tanh(behind.y / full_lag_mps)};
    now_.lag = mix(now_.lag, hero.rolling ? Vec2{} : lag, 0.3);
}

void HeroFigure::stand(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    const Footing& footing = hero.footing;
    now_.slope_rad = mix(now_.slope_rad, angle_of(footing.tangent()), footing.grounded ? 2 * settling : settling);
    const double lean_share = hero.rolling ? 1 : footing.speed_mps == 0 ? standing_lean_share : running_lean_share;
    now_.lean_rad = mix(now_.lean_rad, lean_share * now_.slope_rad, settling);
    now_.feet = hero.motion.centre - turned_left(direction(now_.slope_rad)) * simulation.tuning().hero.radius_m;
    // His circle sinks round a ledge's corner, but his feet stay on the ledge.
    ledge_lift_m_ = footing.overhanging ? footing.point.y - simulation.hero_feet().y : ledge_lift_m_ * (1 - settling);
    now_.feet.y += ledge_lift_m_;
    const bool teeters = clip_ == &teeter_ || clip_ == &teeter_back_;
    ledge_step_m_ = mix(ledge_step_m_, teeters ? footing.point.x - hero.motion.centre.x : 0, settling);
    now_.feet.x += ledge_step_m_;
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
double HeroFigure::clip_progress_s(const State& state) const {
    constexpr double scrabbling_mps = 9;
    const Hero& hero = state.hero;
    const bool scrabbles = hero.footing.on_ice() && state.held.heading() != 0 && clip_ == &run_;
    const double gone_m = std::max(std::abs(hero.footing.speed_mps), scrabbles ? scrabbling_mps : 0) * tick_s;
    if (clip_ == &roll_) return length(hero.motion.velocity) * tick_s / roll_turn_m * roll_.seconds;
    if (clip_ == &push_) return tick_s + gone_m / shove_stride_m * push_.seconds;
    return clip_ == &run_ && hero.footing.grounded ? gone_m / stride_m * run_.seconds : tick_s;
}

void HeroFigure::advance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    for (double* timer : {&fade_s_, &gesture_s_, &since_landing_s_, &since_hurt_s_, &age_s_}) *timer += tick_s;
    for (const Event& event : simulation.events()) react(event);
    if (gesture_ != nullptr && (gesture_s_ >= gesture_->seconds || !hero.alive())) gesture_ = nullptr;
    if (gesture_ == nullptr && (clip_ == &idle_ || clip_ == &run_) &&
        std::fmod(age_s_, blink_every_s) > blink_every_s - tick_s) {
        gesture_ = &blink_;
        gesture_s_ = 0;
    }

    const bool is_idle = (clip_ == &idle_ || clip_ == &habit_) && (gesture_ == nullptr || gesture_ == &blink_);
    idle_s_ = is_idle && idle_s_ < habit_after_s + habit_.seconds ? idle_s_ + tick_s : 0;
    notice_skid(simulation.state(), simulation.tuning());
    if (const Rig::Clip& next = choose_clip(simulation.state()); &next != clip_) {
        faded_from_ = pose(1);
        clip_ = &next;
        now_.clip_s = fade_s_ = 0;
    }
    before_ = now_;
    now_.clip_s += clip_progress_s(simulation.state());
    const bool strides =
        (clip_ == &run_ && hero.footing.grounded) || (clip_ == &paddle_ && simulation.state().held.heading() != 0);
    stepped_ =
        strides && std::floor(2 * now_.clip_s / clip_->seconds) != std::floor(2 * before_.clip_s / clip_->seconds);

    stand(simulation);
    facing_ = is_skidding() && gesture_ == nullptr ? skid_facing_ : hero.facing;
    swing_trail(hero);
    mercy_ticks_ = hero.alive() && clip_ != &hurt_ ? hero.mercy_ticks : 0;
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

double HeroFigure::opacity(bool may_flicker) const {
    if (!may_flicker) return mercy_ticks_ > 0 ? 0.65 : 1;
    return mercy_ticks_ % flicker_ticks > flicker_ticks / 2 ? 0.35 : 1;
}

void HeroFigure::draw(const Painter& painter, double between, double opacity) const {
    Pose now = pose(between);
    if (gesture_ != nullptr) now.play(*gesture_, gesture_s_ + between * tick_s);
    // Landing at a run has no clip of its own, only this squash.
    const double squash = clip_ == &run_ ? 0.18 * std::sin(pi * saturate(since_landing_s_ / land_.seconds)) : 0;
    now.trail(mix(before_.lag, now_.lag, between));
    // His soles lie along the slope, while his body leans only part of the way.
    const double slope_rad = mix(before_.slope_rad, now_.slope_rad, between);
    const Transform stance{
        direction(slope_rad),
        turned_left(direction(clip_ == &roll_ ? slope_rad : mix(before_.lean_rad, now_.lean_rad, between))),
        feet(between)};
    now.draw(painter, stance * Transform::scaling(facing_ * (1 + squash / 2), 1 - squash), opacity);
}

}  // namespace fox
