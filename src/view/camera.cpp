#include "view/camera.hpp"

#include "view/drawing/viewport.hpp"

namespace fox {
namespace {

constexpr double dead_zone_half_width_m = 1;
constexpr double sustained_run_m = 2.5;
// With the dead zone and the spring's lag, this leaves about 60% of a 16:9 view ahead of a running hero.
constexpr double lead_m = 4.7;
constexpr double resting_lead_m = 2.4;
constexpr double full_lead_width_m = 18;
constexpr double lead_gain = 0.55;  // The lead grows by this many metres for each metre run.
constexpr double headroom_m = 4.2;  // This clears a jump or a stomp's bounce, so neither moves the view.
constexpr double long_fall_m = 1;
constexpr double fall_lead_s = 0.48;
constexpr double rise_lead_s = 0.25;
constexpr double sideways_lag_s = 0.16;
constexpr double vertical_lag_s = 0.3;

constexpr double region_easing_s = 0.9;
constexpr double hero_margin_m = 1.5;

// Advances a critically damped spring by one tick. It trails a steadily moving target by `lag_s`.
void spring(double& value, double& speed, double target, double lag_s) {
    const double rate = 2 / lag_s;
    speed += (rate * rate * (target - value) - 2 * rate * speed) * tick_s;
    value += speed * tick_s;
}

// Keeps a view between `low` and `high` on one axis, or centres it there if it does not fit.
double clamp_view(double centre, double half_view, double low, double high) {
    const double slack = std::max(0.0, (high - low) / 2 - half_view);
    return std::clamp(centre, (low + high) / 2 - slack, (low + high) / 2 + slack);
}

Vec2 apply_region(const CameraRegion& region, Vec2 centre, Vec2 half_view) {
    using Axis = CameraRegion::Axis;
    const auto [low, high] = region.area();
    switch (region.type) {
        case CameraRegion::Type::frame:
            return {clamp_view(centre.x, half_view.x, low.x, high.x), clamp_view(centre.y, half_view.y, low.y, high.y)};
        case CameraRegion::Type::lock:
            return {region.axis == Axis::y ? centre.x : region.at.x, region.axis == Axis::x ? centre.y : region.at.y};
        case CameraRegion::Type::offset:
            break;
    }
    return centre + region.by;
}

}  // namespace

void Camera::ease_regions(Vec2 hero, std::span<const CameraRegion> regions, double step) {
    for (size_t index = 0; index < regions.size(); ++index) {
        if (regions[index].area().contains(hero)) active_regions_[index].region = regions[index];
    }
    for (auto& [index, active] : active_regions_) {
        const bool has_hero = index < regions.size() && regions[index].area().contains(hero);
        active.strength_before = std::exchange(active.strength, approach(active.strength, has_hero ? 1 : 0, step));
    }
    std::erase_if(active_regions_,
                  [](const auto& entry) { return entry.second.strength_before == 0 && entry.second.strength == 0; });
}

void Camera::snap_to(const Hero& hero, Vec2 feet, std::span<const CameraRegion> regions) {
    *this = {};
    anchor_ = feet;
    lead_m_ = hero.facing * resting_lead_m;
    centre_before_ = centre_ = feet + Vec2{lead_m_, eye_height_m};
    hero_before_ = hero_ = hero.motion.centre;
    ease_regions(hero_, regions, 1);
    for (auto& [index, active] : active_regions_) active.strength_before = 1;
}

void Camera::track_sideways(const Hero& hero, double x) {
    const double step_m = (hero.motion.velocity.x - hero.ground.ground_velocity.x) * tick_s;
    run_m_ = step_m * run_m_ < 0 ? step_m : run_m_ + step_m;
    anchor_.x = std::clamp(anchor_.x, x - dead_zone_half_width_m, x + dead_zone_half_width_m);
    if (std::abs(run_m_) > sustained_run_m)
        lead_m_ = approach(lead_m_, sign(run_m_) * lead_m, std::abs(step_m) * lead_gain);
}

void Camera::track_height(const Hero& hero, double y) {
    const bool long_fall = !hero.ground.grounded && (fall_lead_m_ > 0 || y < anchor_.y - long_fall_m);
    fall_lead_m_ = long_fall ? std::max(0.0, -hero.motion.velocity.y) * fall_lead_s : 0;
    // The camera looks ahead when the hero is thrown upward, as it does in a fall, but not when he jumps.
    const double rise_lead_m = hero.is_jumping() ? 0 : std::max(0.0, hero.motion.velocity.y) * rise_lead_s;
    anchor_.y = hero.ground.grounded || long_fall ? y : std::max(anchor_.y, y + rise_lead_m - headroom_m);
}

void Camera::follow(const Hero& hero, Vec2 feet, const Terrain& terrain, std::optional<Vec2> point_of_interest,
                    std::span<const CameraRegion> regions) {
    centre_before_ = centre_;
    hero_before_ = std::exchange(hero_, hero.motion.centre);
    ease_regions(hero_, regions, tick_s / region_easing_s);
    if (hero.alive()) {
        track_sideways(hero, feet.x);
        track_height(hero, feet.y);
    }
    Vec2 target = anchor_ + Vec2{lead_m_, eye_height_m - fall_lead_m_};
    if (const auto landing = fall_lead_m_ > 0 ? terrain.ground_below(feet, fall_lead_m_) : std::nullopt) {
        target.y = landing->y + eye_height_m;
    }
    if (point_of_interest) target.x = (anchor_.x + point_of_interest->x) / 2;
    spring(centre_.x, velocity_.x, target.x, point_of_interest ? 3 * sideways_lag_s : sideways_lag_s);
    spring(centre_.y, velocity_.y, target.y, vertical_lag_s);
}

Vec2 Camera::centre(double interpolation, const Bounds& level_extent, double view_width_m) const {
    Vec2 position = mix(centre_before_, centre_, interpolation);
    // A narrow window has less room for the lead.
    position.x -= lead_m_ * (1 - saturate(view_width_m / full_lead_width_m));
    const Vec2 half_view{view_width_m / 2, view_height_m / 2};
    const Bounds keeps_hero_visible =
        Bounds::around(mix(hero_before_, hero_, interpolation),
                       {std::max(0.0, half_view.x - hero_margin_m), half_view.y - hero_margin_m})
            .with(position);
    for (const auto& [index, active] : active_regions_) {
        const auto& [region, strength, strength_before] = active;
        const Vec2 wanted = apply_region(region, position, half_view);
        position = mix(position,
                       Vec2{std::clamp(wanted.x, keeps_hero_visible.min.x, keeps_hero_visible.max.x),
                            std::clamp(wanted.y, keeps_hero_visible.min.y, keeps_hero_visible.max.y)},
                       smoothstep(mix(strength_before, strength, interpolation)));
    }
    return {clamp_view(position.x, half_view.x, level_extent.min.x, level_extent.max.x),
            std::max(position.y, level_extent.min.y + eye_height_m)};
}

Bounds HeadlessCamera::operator()(const Simulation& simulation) {
    constexpr Vec2 size_m{view_height_m * 16 / 9, view_height_m};
    const Level& level = simulation.level();
    const Hero& hero = simulation.state().hero;
    if (!camera_ || simulation.reported(events::respawned)) {
        camera_.emplace().snap_to(hero, simulation.hero_feet(), level.scenery.cameras);
    } else {
        camera_->follow(hero, simulation.hero_feet(), level.terrain, std::nullopt, level.scenery.cameras);
    }
    return Bounds::around(camera_->centre(1, level.extent, size_m.x), size_m / 2);
}

}  // namespace fox
