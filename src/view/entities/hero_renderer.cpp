#include "view/entities/hero_renderer.hpp"

#include "view/entities/hero_holding.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.07;
// These are the distances for one cycle of a clip. docs/assets.md lists them for whoever draws the clips.
constexpr double stride_m = 2.6;
constexpr double sprint_stride_m = 3.4;
constexpr double push_stride_m = 3;
constexpr double pull_stride_m = 0.9;
constexpr double climb_stride_m = 1.2;
// Faster legs would flicker, so above this speed his feet slip instead.
constexpr double fastest_legs_mps = 18;
// The clip `hold` ends with his paws at this height.
constexpr double highest_load_m = 1.4;
constexpr double blink_every_s = 3.7;
constexpr double hero_shadow_m = 0.9;
constexpr int flicker_ticks = 30;

}  // namespace

HeroRenderer::HeroRenderer(const Rig& rig, AssetCollector& assets)
    : rig_(rig), clips_(rig, assets), chooser_(clips_), faded_from_(rig_) {}

void HeroRenderer::snap_to(const WatchedHero& watched) {
    before_ = now_ = {};
    chooser_ = HeroClipChooser(clips_);
    placement_.snap_to(watched);
    ball_ = {};
    cues_ = {.facing = watched.hero().facing};
    gesture_.reset();
    fade_s_ = 1;
    holding_ = 0;
    invulnerable_ticks_ = 0;
    is_in_barrel_ = watched.hero().mode == HeroMode::in_barrel;
    trailing_velocity_ = trailing_acceleration_ = {};
    last_tick_ = watched.state().tick;
}

// A soft spring follows the hero's velocity, and its lag swings his tail and ears.
void HeroRenderer::update_trailing_parts(const Hero& hero) {
    constexpr double stiffness = 190;
    constexpr double damping = 11;
    constexpr double full_lag_mps = 9;
    const Vec2 behind = hero.motion.velocity - trailing_velocity_;
    trailing_acceleration_ += (behind * stiffness - trailing_acceleration_ * damping) * tick_s;
    trailing_velocity_ += trailing_acceleration_ * tick_s;
    const Vec2 lag{std::tanh(behind.x * cues_.facing / full_lag_mps), std::tanh(behind.y / full_lag_mps)};
    now_.lag = mix(now_.lag, hero.is_curled() ? Vec2{} : lag, 0.3);
}

void HeroRenderer::update_gesture(const WatchedHero& watched) {
    const auto begin = [&](HeroClip gesture) {
        gesture_ = gesture;
        gesture_s_ = 0;
    };
    for (const GameEvent& event : watched.events()) {
        if (event.type == events::fired) begin(event.direction.y > 0.9 ? HeroClip::shoot_up : HeroClip::shoot);
        if (event.type == events::threw) begin(HeroClip::lob);
        if (event.type == events::threw_load) begin(HeroClip::heave);
    }
    // A ball has no arm to show, and a gesture would make the hidden eyes and pea shooter visible.
    const bool cannot_gesture = !watched.hero().alive() || is_ball_clip(cues_.clip) || cues_.is_rewinding;
    if (gesture_ && (gesture_s_ >= clips_[*gesture_].seconds || cannot_gesture)) gesture_.reset();
    const bool may_blink = cues_.clip == HeroClip::idle || cues_.clip == HeroClip::run ||
                           cues_.clip == HeroClip::carry || cues_.clip == HeroClip::hang;
    if (!gesture_ && may_blink && std::fmod(age_s_, blink_every_s) > blink_every_s - tick_s) begin(HeroClip::blink);
}

// Returns how far to advance the clip in this tick. Clips that step advance by distance, so that the feet do not slide.
double HeroRenderer::clip_progress_s(const Hero& hero) const {
    constexpr double scrabbling_mps = 9;
    constexpr double straining_mps = 0.8;
    const double seconds = clips_[cues_.clip].seconds;
    const double speed_mps = std::min(std::abs(hero.ground.speed_mps), fastest_legs_mps);
    if (cues_.clip == HeroClip::climb) return chooser_.climbed_m() / climb_stride_m * seconds;
    if (cues_.clip == HeroClip::push) return tick_s + speed_mps * tick_s / push_stride_m * seconds;
    if (cues_.clip == HeroClip::pull) return std::max(speed_mps, straining_mps) * tick_s / pull_stride_m * seconds;
    if (!is_running_clip(cues_.clip) || !hero.ground.grounded) return tick_s;
    const bool scrabbles = hero.ground.on_ice() && hero.held.horizontal() != 0;
    const double moved_m = std::max(speed_mps, scrabbles ? scrabbling_mps : 0) * tick_s;
    return moved_m / (cues_.clip == HeroClip::sprint ? sprint_stride_m : stride_m) * seconds;
}

void HeroRenderer::change_clip(HeroClip next) {
    faded_from_ = body_pose(1);
    // The running clips are in step with each other, so his legs carry on from one to the next.
    if (!is_running_clip(cues_.clip) || !is_running_clip(next)) now_.clip_s = 0;
    // A slam is a blow, so it cuts straight to its pose.
    fade_s_ = next == HeroClip::slam ? fade_s : 0;
    cues_.clip = next;
}

void HeroRenderer::advance(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    cues_.is_rewinding = watched.state().tick <= std::exchange(last_tick_, watched.state().tick);
    const int time_direction = cues_.is_rewinding ? -1 : 1;
    for (double* timer : {&fade_s_, &gesture_s_, &age_s_}) *timer += tick_s;
    if (cues_.is_rewinding) chooser_.forget();
    chooser_.advance(watched);
    cues_.began = chooser_.clip() != cues_.clip;
    if (cues_.began) change_clip(chooser_.clip());
    cues_.facing = chooser_.facing();
    cues_.skid_speed_mps = chooser_.skid_speed_mps();
    update_gesture(watched);

    before_ = now_;
    const Rig::Clip& clip = clips_[cues_.clip];
    now_.clip_s += clip_progress_s(hero) * (clip.loop ? time_direction : 1);
    const bool walks = hero.ground.grounded && (is_running_clip(cues_.clip) || cues_.clip == HeroClip::pull);
    const bool strokes = cues_.clip == HeroClip::climb ||
                         (hero.is_swimming() && cues_.clip == HeroClip::paddle && hero.held.horizontal() != 0);
    cues_.stepped = (walks || strokes) &&
                    std::floor(2 * now_.clip_s / clip.seconds) != std::floor(2 * before_.clip_s / clip.seconds);

    const auto height_m = load_height_m(watched);
    now_.load_height_m = height_m.value_or(now_.load_height_m);
    if (holding_ == 0) before_.load_height_m = now_.load_height_m;
    holding_ = approach(holding_, height_m ? 1 : 0, (height_m ? 2 : 1) * tick_s / fade_s);
    placement_.advance(watched, cues_.clip);
    ball_.advance(watched, cues_.clip, time_direction);
    update_trailing_parts(hero);
    is_in_barrel_ = hero.mode == HeroMode::in_barrel;
    invulnerable_ticks_ =
        hero.alive() && !hero.is_in_bubble() && cues_.clip != HeroClip::hurt ? hero.invulnerable_ticks : 0;
}

RigPose HeroRenderer::body_pose(double interpolation) const {
    const double behind_s = (1 - interpolation) * tick_s;
    RigPose pose = faded_from_;
    pose.blend_towards(RigPose(rig_, clips_[cues_.clip], mix(before_.clip_s, now_.clip_s, interpolation)),
                       smoothstep((fade_s_ + tick_s - behind_s) / fade_s));
    return pose;
}

double HeroRenderer::opacity(bool may_flicker) const {
    if (!may_flicker) return invulnerable_ticks_ > 0 ? 0.65 : 1;
    return invulnerable_ticks_ % flicker_ticks > flicker_ticks / 2 ? 0.35 : 1;
}

void HeroRenderer::draw(const Painter& painter, double interpolation, double opacity) const {
    if (is_in_barrel_) return;
    RigPose pose = body_pose(interpolation);
    const Rig::Clip& hold = clips_[HeroClip::hold];
    const double height_m = mix(before_.load_height_m, now_.load_height_m, interpolation);
    if (holding_ > 0) pose.play(hold, height_m / highest_load_m * hold.seconds, holding_);
    if (gesture_) pose.play(clips_[*gesture_], gesture_s_ + interpolation * tick_s);
    ball_.add_to(pose, clips_, interpolation);
    pose.swing_trailing_parts(mix(before_.lag, now_.lag, interpolation));
    // Landing at a run has no clip of its own, only this squash.
    const double landing_share = saturate(chooser_.since_landing_s() / clips_[HeroClip::land].seconds);
    const bool squashes = cues_.clip == HeroClip::run || cues_.clip == HeroClip::sprint;
    const double squash = squashes ? 0.18 * std::sin(pi * landing_share) : 0;
    pose.draw(painter,
              ball_.deformation(placement_.centre(interpolation)) * placement_.transform(interpolation) *
                  Transform::scaling(cues_.facing * (1 + squash / 2), 1 - squash),
              opacity);
}

// On a surface the shadow is where he touches it, which for a roll may be on a wall or a ceiling.
void HeroRenderer::draw_shadow(const Painter& painter, const WatchedHero& watched, const EntityRenderer& entities,
                               double interpolation) const {
    const GroundContact& ground = watched.hero().ground;
    if (is_in_barrel_ || watched.hero().is_in_bubble() || ground.body.is_hero()) return;
    if (!ground.grounded || ground.overhanging)
        return entities.draw_shadow(painter, watched.world(), feet(interpolation), hero_shadow_m);
    const Vec2 contact = placement_.centre(interpolation) - ground.normal * watched.tuning().hero.radius_m;
    entities.draw_shadow_on(painter, contact, ground.normal, hero_shadow_m, 1);
}

}  // namespace fox
