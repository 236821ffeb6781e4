#include "view/entities/hero_renderer.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.07;
constexpr double stride_m = 2.6;
constexpr double push_stride_m = 3;
constexpr double roll_turn_m = 2.83;
constexpr double standing_lean_share = 0.3;
constexpr double running_lean_share = 0.75;
constexpr double lean_easing = 0.16;  // Each tick moves this share of the way to a new lean.
constexpr double hard_landing_mps = 6;
constexpr double blink_every_s = 3.7;
constexpr double habit_after_s = 6;
constexpr double stopping_skid_s = 0.2;
constexpr double turning_skid_s = 0.075;
constexpr double min_slide_mps = 0.6;
constexpr int flicker_ticks = 30;

}  // namespace

HeroRenderer::HeroRenderer(const Rig& rig, AssetCollector& assets)
    : rig_(rig),
      idle_(assets.clip(rig_, "idle")),
      run_(assets.clip(rig_, "run")),
      jump_(assets.clip(rig_, "jump")),
      fall_(assets.clip(rig_, "fall")),
      land_(assets.clip(rig_, "land")),
      push_(assets.clip(rig_, "push")),
      hurt_(assets.clip(rig_, "hurt")),
      die_(assets.clip(rig_, "die")),
      cheer_(assets.clip(rig_, "cheer")),
      roll_(assets.clip(rig_, "roll")),
      paddle_(assets.clip(rig_, "paddle")),
      skid_(assets.clip(rig_, "skid")),
      teeter_(assets.clip(rig_, "teeter")),
      teeter_back_(assets.clip(rig_, "teeter_back")),
      habit_(assets.clip(rig_, "habit")),
      shoot_(assets.clip(rig_, "shoot")),
      shoot_up_(assets.clip(rig_, "shoot_up")),
      throw_(assets.clip(rig_, "throw")),
      blink_(assets.clip(rig_, "blink")),
      clip_(&idle_),
      faded_from_(rig_) {}

void HeroRenderer::snap_to(const Simulation& simulation) {
    before_ = now_ = {simulation.hero_feet()};
    clip_ = &idle_;
    gesture_ = nullptr;
    fade_s_ = since_hurt_s_ = since_landing_s_ = 1;
    facing_ = simulation.state().hero.facing;
    stepped_ = false;
    invulnerable_ticks_ = 0;
    idle_s_ = skid_left_s_ = last_speed_mps_ = 0;
    trailing_velocity_ = trailing_acceleration_ = {};
}

const Rig::Clip& HeroRenderer::choose_clip(const GameState& state) const {
    const Hero& hero = state.hero;
    if (!hero.alive()) return die_;
    if (since_hurt_s_ < hurt_.seconds) return hurt_;
    if (state.outcome == Outcome::won) return cheer_;
    if (hero.is_curled()) return roll_;
    if (hero.is_swimming()) return paddle_;
    if (!hero.ground.grounded) {
        const bool barely_left = clip_ == &run_ && hero.coyote_ticks > 6;
        if (barely_left) return run_;
        return hero.motion.velocity.y > 1 ? jump_ : fall_;
    }
    // The hero strains against a wall as he does against a crate.
    const bool blocked = state.hero.held.horizontal() != 0 && hero.ground.speed_mps == 0;
    if (hero.push.entity != no_entity || blocked) return push_;
    if (skid_left_s_ > 0) return skid_;
    return hero.ground.speed_mps != 0 ? run_ : choose_standing_clip(hero);
}

const Rig::Clip& HeroRenderer::choose_standing_clip(const Hero& hero) const {
    if (since_landing_s_ < land_.seconds) return land_;
    if (hero.ground.overhanging)
        return sign(hero.motion.centre.x - hero.ground.point.x) == hero.facing ? teeter_ : teeter_back_;
    return idle_s_ > habit_after_s ? habit_ : idle_;
}

// Except on ice, the rules stop and turn the hero at once, so a skid is only an animation played afterwards.
void HeroRenderer::update_skid(const GameState& state, const Tuning& tuning) {
    const GroundContact& ground = state.hero.ground;
    const int heading = state.hero.held.horizontal();
    const double was_mps = std::exchange(last_speed_mps_, state.hero.is_curled() ? 0 : ground.speed_mps);
    skid_left_s_ -= tick_s;
    if (ground.on_ice() && std::abs(ground.speed_mps) > min_slide_mps) {
        const bool is_carried =
            heading * ground.speed_mps <= 0 || std::abs(ground.speed_mps) > 1.2 * tuning.hero.run_speed_mps;
        skid_left_s_ = is_carried ? turning_skid_s : 0;
        skid_facing_ = sign(ground.speed_mps);
    } else if (std::abs(was_mps) > 0.9 * tuning.hero.run_speed_mps && heading * was_mps <= 0) {
        skid_left_s_ = stopping_skid_s;
        skid_facing_ = sign(was_mps);
    }
    if (heading != 0 && !ground.on_ice())
        skid_left_s_ = std::min(skid_left_s_, heading == skid_facing_ ? 0 : turning_skid_s);
    if (!ground.grounded) skid_left_s_ = 0;
}

// A soft spring follows the hero's velocity, and its lag swings his tail and ears.
void HeroRenderer::update_trailing_parts(const Hero& hero) {
    constexpr double stiffness = 190;
    constexpr double damping = 11;
    constexpr double full_lag_mps = 9;
    const Vec2 behind = hero.motion.velocity - trailing_velocity_;
    trailing_acceleration_ += (behind * stiffness - trailing_acceleration_ * damping) * tick_s;
    trailing_velocity_ += trailing_acceleration_ * tick_s;
    const Vec2 lag{std::tanh(behind.x * facing_ / full_lag_mps), std::tanh(behind.y / full_lag_mps)};
    now_.lag = mix(now_.lag, hero.is_curled() ? Vec2{} : lag, 0.3);
}

void HeroRenderer::update_stance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    const GroundContact& ground = hero.ground;
    now_.slope_rad = mix(now_.slope_rad, angle_of(ground.tangent()), ground.grounded ? 2 * lean_easing : lean_easing);
    const double lean_share = hero.is_curled() ? 1 : ground.speed_mps == 0 ? standing_lean_share : running_lean_share;
    now_.lean_rad = mix(now_.lean_rad, lean_share * now_.slope_rad, lean_easing);
    now_.feet = hero.motion.centre - turned_left(direction(now_.slope_rad)) * simulation.tuning().hero.radius_m;
    // The hero's collision circle sinks round a ledge's corner, but his feet are drawn on the ledge.
    ledge_lift_m_ = ground.overhanging ? ground.point.y - simulation.hero_feet().y : ledge_lift_m_ * (1 - lean_easing);
    now_.feet.y += ledge_lift_m_;
    const bool teeters = clip_ == &teeter_ || clip_ == &teeter_back_;
    ledge_step_m_ = mix(ledge_step_m_, teeters ? ground.point.x - hero.motion.centre.x : 0, lean_easing);
    now_.feet.x += ledge_step_m_;
}

void HeroRenderer::on_event(const GameEvent& event) {
    if (event.type == events::landed && event.speed_mps > hard_landing_mps) since_landing_s_ = 0;
    if (event.type == events::hurt) since_hurt_s_ = 0;
    if (event.type == events::fired || event.type == events::threw) {
        const Rig::Clip& shot = event.direction.y > 0.9 ? shoot_up_ : shoot_;
        gesture_ = event.type == events::threw ? &throw_ : &shot;
        gesture_s_ = 0;
    }
}

// Returns how far to advance the clip in this tick. Clips on the ground advance by distance, so that the feet do not
// slide.
double HeroRenderer::clip_progress_s(const GameState& state) const {
    constexpr double scrabbling_mps = 9;
    const Hero& hero = state.hero;
    const bool scrabbles = hero.ground.on_ice() && state.hero.held.horizontal() != 0 && clip_ == &run_;
    const double moved_m = std::max(std::abs(hero.ground.speed_mps), scrabbles ? scrabbling_mps : 0) * tick_s;
    if (clip_ == &roll_) return length(hero.motion.velocity) * tick_s / roll_turn_m * roll_.seconds;
    if (clip_ == &push_) return tick_s + moved_m / push_stride_m * push_.seconds;
    return clip_ == &run_ && hero.ground.grounded ? moved_m / stride_m * run_.seconds : tick_s;
}

void HeroRenderer::advance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    for (double* timer : {&fade_s_, &gesture_s_, &since_landing_s_, &since_hurt_s_, &age_s_}) *timer += tick_s;
    for (const GameEvent& event : simulation.events()) on_event(event);
    if (gesture_ != nullptr && (gesture_s_ >= gesture_->seconds || !hero.alive())) gesture_ = nullptr;
    if (gesture_ == nullptr && (clip_ == &idle_ || clip_ == &run_) &&
        std::fmod(age_s_, blink_every_s) > blink_every_s - tick_s) {
        gesture_ = &blink_;
        gesture_s_ = 0;
    }

    const bool is_idle = (clip_ == &idle_ || clip_ == &habit_) && (gesture_ == nullptr || gesture_ == &blink_);
    idle_s_ = is_idle && idle_s_ < habit_after_s + habit_.seconds ? idle_s_ + tick_s : 0;
    update_skid(simulation.state(), simulation.tuning());
    if (const Rig::Clip& next = choose_clip(simulation.state()); &next != clip_) {
        faded_from_ = pose(1);
        clip_ = &next;
        now_.clip_s = fade_s_ = 0;
    }
    before_ = now_;
    now_.clip_s += clip_progress_s(simulation.state());
    const bool strides = (clip_ == &run_ && hero.ground.grounded) ||
                         (clip_ == &paddle_ && simulation.state().hero.held.horizontal() != 0);
    stepped_ =
        strides && std::floor(2 * now_.clip_s / clip_->seconds) != std::floor(2 * before_.clip_s / clip_->seconds);

    update_stance(simulation);
    facing_ = is_skidding() && gesture_ == nullptr ? skid_facing_ : hero.facing;
    update_trailing_parts(hero);
    invulnerable_ticks_ = hero.alive() && clip_ != &hurt_ ? hero.invulnerable_ticks : 0;
}

RigPose HeroRenderer::pose(double interpolation) const {
    const double behind_s = (1 - interpolation) * tick_s;
    RigPose pose = faded_from_;
    // The roll is one whole turn, so its time is wrapped here. As a looping clip it would unwind between its last
    // sample and its first.
    const double clip_s = mix(before_.clip_s, now_.clip_s, interpolation);
    pose.blend_towards(RigPose(rig_, *clip_, clip_ == &roll_ ? std::fmod(clip_s, roll_.seconds) : clip_s),
                       smoothstep((fade_s_ + tick_s - behind_s) / fade_s));
    return pose;
}

double HeroRenderer::opacity(bool may_flicker) const {
    if (!may_flicker) return invulnerable_ticks_ > 0 ? 0.65 : 1;
    return invulnerable_ticks_ % flicker_ticks > flicker_ticks / 2 ? 0.35 : 1;
}

void HeroRenderer::draw(const Painter& painter, double interpolation, double opacity) const {
    RigPose now = pose(interpolation);
    if (gesture_ != nullptr) now.play(*gesture_, gesture_s_ + interpolation * tick_s);
    // Landing at a run has no clip of its own, only this squash.
    const double squash = clip_ == &run_ ? 0.18 * std::sin(pi * saturate(since_landing_s_ / land_.seconds)) : 0;
    now.swing_trailing_parts(mix(before_.lag, now_.lag, interpolation));
    // The hero's soles lie along the slope, while his body leans only part of the way.
    const double slope_rad = mix(before_.slope_rad, now_.slope_rad, interpolation);
    const Transform stance{
        direction(slope_rad),
        turned_left(direction(clip_ == &roll_ ? slope_rad : mix(before_.lean_rad, now_.lean_rad, interpolation))),
        feet(interpolation)};
    now.draw(painter, stance * Transform::scaling(facing_ * (1 + squash / 2), 1 - squash), opacity);
}

}  // namespace fox
