#include "view/camera.hpp"

#include "view/viewport.hpp"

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

constexpr double hold_easing_s = 0.9;
constexpr double hero_margin_m = 1.5;

// A critically damped spring, which trails a steadily moving target by `lag_s`.
void spring(double& value, double& speed, double target, double lag_s) {
    const double rate = 2 / lag_s;
    speed += (rate * rate * (target - value) - 2 * rate * speed) * tick_s;
    value += speed * tick_s;
}

double kept_inside(double centre, double half_view, double low, double high) {
    const double slack = std::max(0.0, (high - low) / 2 - half_view);
    return std::clamp(centre, (low + high) / 2 - slack, (low + high) / 2 + slack);
}

Vec2 held_by(const CameraRegion& region, Vec2 centre, Vec2 half_view) {
    using Axis = CameraRegion::Axis;
    const auto [low, high] = region.area();
    switch (region.type) {
        case CameraRegion::Type::frame:
            return {kept_inside(centre.x, half_view.x, low.x, high.x),
                    kept_inside(centre.y, half_view.y, low.y, high.y)};
        case CameraRegion::Type::lock:
            return {region.axis == Axis::y ? centre.x : region.at.x, region.axis == Axis::x ? centre.y : region.at.y};
        case CameraRegion::Type::offset:
            break;
    }
    return centre + region.by;
}

}  // namespace

void Camera::ease_holds(Vec2 hero, std::span<const CameraRegion> regions, double step) {
    for (size_t number = 0; number < regions.size(); ++number) {
        if (regions[number].area().contains(hero)) holds_[number].region = regions[number];
    }
    for (auto& [number, hold] : holds_) {
        const bool holds = number < regions.size() && regions[number].area().contains(hero);
        hold.strength_before = std::exchange(hold.strength, approach(hold.strength, holds ? 1 : 0, step));
    }
    std::erase_if(holds_,
                  [](const auto& entry) { return entry.second.strength_before == 0 && entry.second.strength == 0; });
}

void Camera::cut_to(const Hero& hero, Vec2 feet, std::span<const CameraRegion> regions) {
    *this = {};
    anchor_ = feet;
    lead_m_ = hero.facing * resting_lead_m;
    previous_ = centre_ = feet + Vec2{lead_m_, eye_height_m};
    hero_before_ = hero_ = hero.motion.centre;
    ease_holds(hero_, regions, 1);
    for (auto& [number, hold] : holds_) hold.strength_before = 1;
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

void Camera::follow(const Hero& hero, Vec2 feet, const Terrain& terrain, std::optional<Vec2> interest,
                    std::span<const CameraRegion> regions) {
    previous_ = centre_;
    hero_before_ = std::exchange(hero_, hero.motion.centre);
    ease_holds(hero_, regions, tick_s / hold_easing_s);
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
    const Vec2 half_view{view_width_m / 2, view_height_m / 2};
    const Bounds in_sight = Bounds::around(mix(hero_before_, hero_, between),
                                           {std::max(0.0, half_view.x - hero_margin_m), half_view.y - hero_margin_m})
                                .with(free);
    for (const auto& [number, hold] : holds_) {
        const auto& [region, strength, strength_before] = hold;
        const Vec2 held = held_by(region, free, half_view);
        free = mix(free,
                   Vec2{std::clamp(held.x, in_sight.min.x, in_sight.max.x),
                        std::clamp(held.y, in_sight.min.y, in_sight.max.y)},
                   smoothstep(mix(strength_before, strength, between)));
    }
    return {kept_inside(free.x, half_view.x, level_extent.min.x, level_extent.max.x),
            std::max(free.y, level_extent.min.y + eye_height_m)};
}

}  // namespace fox
