#include "view/camera.hpp"

namespace fox {
namespace {

constexpr double window_half_width_m = 1;
constexpr double sustained_run_m = 2.5;
// With the window and the spring's lag, this leaves about 60% of a 16:9 view ahead of a run.
constexpr double lead_m = 4.7;
constexpr double resting_lead_m = 2.4;
constexpr double full_lead_width_m = 18;
constexpr double lead_gain = 0.55;  // Metres of lead for each metre run.
constexpr double headroom_m = 4.2;  // Above a jump, and a stomp's bounce.
constexpr double long_fall_m = 1;
constexpr double fall_lead_s = 0.48;
constexpr double rise_lead_s = 0.25;
constexpr double sideways_lag_s = 0.16;
constexpr double vertical_lag_s = 0.3;

// A critically damped spring, which trails a steadily moving target by `lag_s`.
void spring(double& value, double& speed, double target, double lag_s) {
    const double rate = 2 / lag_s;
    speed += (rate * rate * (target - value) - 2 * rate * speed) * tick_s;
    value += speed * tick_s;
}

}  // namespace

void Camera::cut_to(const Hero& hero, Vec2 feet) {
    *this = {};
    anchor_ = feet;
    lead_m_ = hero.facing * resting_lead_m;
    previous_ = centre_ = feet + Vec2{lead_m_, eye_height_m};
}

void Camera::track_sideways(const Hero& hero, double x) {
    const double step_m = (hero.motion.velocity.x - hero.footing.ground_velocity.x) * tick_s;
    run_m_ = step_m * run_m_ < 0 ? step_m : run_m_ + step_m;
    anchor_.x = std::clamp(anchor_.x, x - window_half_width_m, x + window_half_width_m);
    if (std::abs(run_m_) > sustained_run_m)
        lead_m_ = approach(lead_m_, sign(run_m_) * lead_m, std::abs(step_m) * lead_gain);
}

void Camera::track_height(const Hero& hero, double y) {
    const bool long_fall = !hero.footing.grounded && (fall_lead_m_ > 0 || y < anchor_.y - long_fall_m);
    fall_lead_m_ = long_fall ? std::max(0.0, -hero.motion.velocity.y) * fall_lead_s : 0;
    // A throw is looked ahead of, as a fall is. A jump is not.
    const double rise_lead_m = hero.jumping ? 0 : std::max(0.0, hero.motion.velocity.y) * rise_lead_s;
    anchor_.y = hero.footing.grounded || long_fall ? y : std::max(anchor_.y, y + rise_lead_m - headroom_m);
}

void Camera::follow(const Hero& hero, Vec2 feet, const Terrain& terrain, std::optional<Vec2> interest) {
    previous_ = centre_;
    if (hero.alive()) {
        track_sideways(hero, feet.x);
        track_height(hero, feet.y);
    }
    Vec2 target = anchor_ + Vec2{lead_m_, eye_height_m - fall_lead_m_};
    if (const auto landing = fall_lead_m_ > 0 ? terrain.ground_below(feet, fall_lead_m_) : std::nullopt) {
        target.y = landing->y + eye_height_m;
    }
    if (interest) target.x = (anchor_.x + interest->x) / 2;
    spring(centre_.x, velocity_.x, target.x, interest ? 3 * sideways_lag_s : sideways_lag_s);
    spring(centre_.y, velocity_.y, target.y, vertical_lag_s);
}

Vec2 Camera::centre(double between, const Bounds& level_extent, double view_width_m) const {
    Vec2 free = mix(previous_, centre_, between);
    // A narrow window has less room for the lead.
    free.x -= lead_m_ * (1 - saturate(view_width_m / full_lead_width_m));
    const double slack_m = std::max(0.0, level_extent.size().x - view_width_m) / 2;
    const double middle_x = level_extent.centre().x;
    return {std::clamp(free.x, middle_x - slack_m, middle_x + slack_m),
            std::max(free.y, level_extent.min.y + eye_height_m)};
}

}  // namespace fox
