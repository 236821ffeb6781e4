#include "view/camera.hpp"

#include <algorithm>
#include <utility>

#include "game/kinds/bosses/boss_health.hpp"
#include "view/camera_regions.hpp"

namespace fox {
namespace {

constexpr double dead_zone_half_width_m = 1;
// On a wall or a ceiling the dead zone is as wide as a loop, so that going round one does not drag the view back.
constexpr double steep_dead_zone_m = 6.5;
constexpr double dead_zone_closing_mps = 16;
constexpr double steep_normal_y = 0.6;
constexpr double sustained_run_m = 2;
// These are shares of the view's height. A run's lead leaves 58% of a 16:9 view ahead of the hero.
constexpr double running_lead_share = 0.36;
constexpr double resting_lead_share = 0.17;
constexpr double lead_gain = 0.55;       // A run's lead grows by this many metres for each metre run.
constexpr double turning_lead_gain = 1;  // A lead that points the wrong way goes faster.
constexpr double fast_lead_mps = 24;
constexpr double lead_release_mps = 5;
constexpr double sideways_lag_s = 0.16;
constexpr double gentle_lag_s = 0.45;  // This is for gliding to a halt beside a wall, a loop or a goal.
constexpr double vertical_lag_s = 0.2;

// The view shows this much of the hero's path, in any window that is at least this wide for its height.
constexpr double shown_path_s = 0.75;
constexpr double planned_aspect = 4.0 / 3;
constexpr double usual_aspect = 16.0 / 9;
constexpr double fast_mps = 9.5;  // This is a little faster than a run.
// Speed asks for a view this tall, which keeps the closest view up to 10 m/s.
constexpr double height_at_rest_m = 6;
constexpr double height_per_speed_s = 0.45;
// The view leaves this much room above, below and ahead of the path of the hero's feet.
constexpr double room_above_m = 2.4;
constexpr double room_below_m = 0.9;
constexpr double room_ahead_m = 1.5;
constexpr double long_fall_m = 1;
// If all of his path is this far above the ground that he left, the view leaves that ground too.
constexpr double high_flight_m = 3.5;
// A slow hero sees at most this far down a drop that he has not taken yet. That fits in the closest view.
constexpr double look_down_m = 4;
constexpr int forecast_ticks = 3;

constexpr double region_easing_s = 0.9;
constexpr double hero_margin_m = 1.5;
// In a view taller than twice this, the margin at the top grows with the view, so that he stays below the hearts.
constexpr double top_margin_half_view_m = 6.5;
// The view may show this much below the level's lowest ground, which is enough to see a pit.
constexpr double below_level_m = 4.45;
// Objects wake round a point that trails the hero by up to 2 m. The rest is room for the screen's shake.
constexpr double wake_margin_m = 2.6;

// Advances a critically damped spring by one tick. It trails a steadily moving target by `lag_s`.
void spring(double& value, double& speed, double target, double lag_s) {
    const double rate = 2 / lag_s;
    speed += (rate * rate * (target - value) - 2 * rate * speed) * tick_s;
    value += speed * tick_s;
}

Vec2 nearest_in(const Bounds& area, Vec2 point) {
    return {std::clamp(point.x, area.min.x, area.max.x), std::clamp(point.y, area.min.y, area.max.y)};
}

// Limits a value to `limit` on either side of 0. The limit sets in gradually, from `easing` short of it.
double limit_gently(double value, double limit, double easing) {
    const double past = std::abs(value) - (limit - easing);
    if (past <= 0) return value;
    return sign(value) * (past >= 2 * easing ? limit : std::abs(value) - past * past / (4 * easing));
}

// Moves the middle of a view as far as it must to show the hero at least `margin_m` from its edges.
Vec2 keeping_in_view(Vec2 hero, Vec2 centre, Vec2 half_view, double margin_m) {
    const auto moved = [](double offset_m, double half_m, double edge_m) {
        const double limit_m = std::max(0.0, half_m - edge_m);
        return limit_gently(offset_m, limit_m, std::min(limit_m, edge_m / 2)) - offset_m;
    };
    const double vertical_m =
        hero.y > centre.y ? margin_m * std::max(1.0, half_view.y / top_margin_half_view_m) : margin_m;
    return centre +
           Vec2{moved(centre.x - hero.x, half_view.x, margin_m), moved(centre.y - hero.y, half_view.y, vertical_m)};
}

// Returns the loop that the hero is rolling round, if any.
const Loop* loop_being_ridden(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    if (hero.loop.index < 0 || !hero.is_curled() || !hero.ground.grounded) return nullptr;
    const Loop& loop = watched.level().loops[hero.loop.index];
    const bool is_inside = distance(hero.motion.centre, loop.centre()) < loop.radius_m();
    return is_inside && hero.ground.normal.y < 0.999 ? &loop : nullptr;
}

double height_for_speed_m(double speed_mps) {
    return height_at_rest_m + height_per_speed_s * speed_mps;
}

// Returns the lowest point of the swing of the rope that the hero holds, if he holds one.
std::optional<Vec2> bottom_of_swing(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    if (hero.mode != HeroMode::hanging) return std::nullopt;
    const Vec2 feet = watched.hero_feet();
    const double x = watched.level().objects[hero.grab.entity].at.x;
    const double rope_m = hero.grab.rope_m;
    return Vec2{x, feet.y - rope_m + std::sqrt(std::max(0.0, rope_m * rope_m - (feet.x - x) * (feet.x - x)))};
}

// A fall's speed is left out, because the height of its path decides how much room it needs. A swing goes nowhere.
double travel_speed_mps(const Hero& hero) {
    if (hero.mode == HeroMode::hanging) return 0;
    return hero.ground.grounded && hero.is_curled() ? length(hero.motion.velocity) : std::abs(hero.motion.velocity.x);
}

// Returns the bounds of the first entity within `sight` of the hero whose object is wanted.
std::optional<Bounds> bounds_in_sight(const WatchedHero& watched, Vec2 sight, const auto& is_wanted) {
    const GameState& state = watched.state();
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = watched.level().objects[entity.id];
        // A picture is larger than its shape.
        if (is_wanted(object) && Bounds::around(watched.hero().motion.centre, sight).contains(entity.motion.centre))
            return Bounds::around(entity.motion.centre, object.spec.size / 2).grown(1);
    }
    return std::nullopt;
}

std::optional<Bounds> boss_in_sight(const WatchedHero& watched) {
    const LevelObject* boss = boss_to_watch(watched.level(), watched.state());
    return bounds_in_sight(watched, {22, 14}, [&](const LevelObject& object) { return &object == boss; });
}

std::optional<Bounds> goal_in_sight(const WatchedHero& watched) {
    return bounds_in_sight(watched, {12, 5}, [](const LevelObject& object) { return object.spec.is_goal; });
}

}  // namespace

void Camera::ease_regions(std::span<const CameraRegion> regions, double step) {
    for (size_t index = 0; index < regions.size(); ++index) {
        if (regions[index].area().contains(hero_)) active_regions_[index].region = regions[index];
    }
    for (auto& [index, active] : active_regions_) {
        const bool has_hero = index < regions.size() && regions[index].area().contains(hero_);
        active.strength_before = std::exchange(active.strength, approach(active.strength, has_hero ? 1 : 0, step));
    }
    std::erase_if(active_regions_,
                  [](const auto& entry) { return entry.second.strength_before == 0 && entry.second.strength == 0; });
}

void Camera::snap_to(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const std::span regions = watched.level().scenery.cameras;
    *this = Camera(zooms_ ? Zoom::on : Zoom::off);
    hero_before_ = hero_ = hero.motion.centre;
    if (zooms_) zoom_ = CameraZoom(height_asked_at(hero_, regions).height_m);
    reach_m_ = watched.tuning().world.wake_distance_m - wake_margin_m;
    gravity_mps2_ = watched.tuning().world.gravity_mps2;
    anchor_ = watched.hero_feet();
    dead_zone_m_ = dead_zone_half_width_m;
    lead_m_ = hero.facing * resting_lead_share * zoom_.height_m();
    centre_before_ = centre_ = anchor_ + Vec2{lead_m_, eye_height_for(zoom_.height_m())};
    ease_regions(regions, 1);
    for (auto& [index, active] : active_regions_) active.strength_before = 1;
}

// The view glides to an exit that it already shows, and otherwise cuts to it. A cut keeps the zoom that his speed
// needs.
void Camera::pass_through_portal(const WatchedHero& watched) {
    const Vec2 exit = watched.hero().motion.centre;
    if (!view(1, watched.level().extent, usual_aspect).bounds(usual_aspect).grown(-hero_margin_m).contains(exit)) {
        const CameraZoom zoom = zoom_;
        snap_to(watched);
        if (!height_asked_at(exit, watched.level().scenery.cameras).is_exact) zoom_ = zoom;
        centre_.y = watched.hero_feet().y + eye_height_for(zoom_.height_m());
        velocity_.x = watched.hero().motion.velocity.x;
    }
    hero_ = exit;
    anchor_ = watched.hero_feet();
    ticks_ = 0;
}

// The guess follows what really happens to his speed, so a ride on the wind is forecast to carry on.
void Camera::track_gravity(const WatchedHero& watched) {
    constexpr double settling_s = 0.25;
    const Hero& hero = watched.hero();
    const Tuning& tuning = watched.tuning();
    const double curled_share = hero.mode == HeroMode::diving ? tuning.dive.gravity : tuning.roll.flight_share;
    const double usual_mps2 =
        tuning.world.gravity_mps2 * (hero.is_curled() && hero.air != AirKind::fired ? curled_share : 1);
    const double felt_mps2 = (std::exchange(last_rise_mps_, hero.motion.velocity.y) - hero.motion.velocity.y) / tick_s;
    gravity_mps2_ = hero.ground.grounded || hero.mode == HeroMode::diving
                        ? usual_mps2
                        : mix(gravity_mps2_, std::clamp(felt_mps2, 0.0, usual_mps2), tick_s / settling_s);
}

void Camera::forecast_path(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const Loop* loop = loop_being_ridden(watched);
    if (loop != nullptr) {
        path_ = PathForecast::circuit(loop->at(), 2 * loop->radius_m());
    } else if (const auto bottom = bottom_of_swing(watched)) {
        path_ = PathForecast::circuit(*bottom, watched.hero_feet().y - bottom->y);
    } else {
        path_ = PathForecast(watched, gravity_mps2_);
    }
    path_.keep_above(watched.level().extent.min.y);
    if (hero.mode == HeroMode::swimming || hero.mode == HeroMode::in_barrel || hero.mode == HeroMode::carried)
        return path_.keep_above(watched.hero_feet().y);
    if (is_in_long_fall_ || hero.mode == HeroMode::diving) return;
    // He will probably jump a gap, so the view does not dip into each one.
    const bool is_slow = travel_speed_mps(hero) < fast_mps;
    if (is_slow && path_.has_footing_past_drop(watched.world(), anchor_.y)) path_.keep_above(anchor_.y);
    const bool is_coming_down = !hero.ground.grounded && hero.motion.velocity.y < 0;
    if (is_slow && !is_coming_down) path_.keep_above(anchor_.y - look_down_m);
}

void Camera::track_sideways(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const double x = hero.motion.centre.x;
    const Loop* loop = loop_being_ridden(watched);
    const double widest_m = std::max(steep_dead_zone_m, loop != nullptr ? 2 * loop->radius_m() : 0);
    dead_zone_m_ =
        is_on_wall_ ? widest_m : approach(dead_zone_m_, dead_zone_half_width_m, dead_zone_closing_mps * tick_s);
    // The zone widens only behind him, so that the view does not wait for him to cross it.
    const bool leads_right = lead_m_ > 0;
    anchor_.x = std::clamp(anchor_.x, x - (leads_right ? dead_zone_half_width_m : dead_zone_m_),
                           x + (leads_right ? dead_zone_m_ : dead_zone_half_width_m));

    const double step_m = is_on_wall_ ? 0 : (hero.motion.velocity.x - hero.ground.ground_velocity.x) * tick_s;
    run_m_ = step_m * run_m_ < 0 ? step_m : run_m_ + step_m;
    const double running_lead_m = running_lead_share * zoom_.height_m();
    const double half_width_m = planned_aspect * zoom_.height_m() / 2;
    const double ahead_s = shown_path_s + sideways_lag_s;
    const double straight_m = is_on_wall_ ? 0 : hero.motion.velocity.x * ahead_s;
    const double forecast_m = path_.at(ahead_s).x - x;
    const double ahead_m = std::abs(forecast_m) > std::abs(straight_m) ? forecast_m : straight_m;
    if (const auto bottom = bottom_of_swing(watched)) {
        // The view stays on the rope, and he swings to and fro in it.
        lead_m_ = approach(lead_m_, bottom->x - anchor_.x, fast_lead_mps * tick_s);
    } else if (std::abs(ahead_m) > fast_mps * ahead_s) {
        // This uses the height that his speed asks for, which unlike the view's own does not change in steps.
        const double planned_width_m = planned_aspect * height_for_speed_m(std::abs(ahead_m) / ahead_s);
        const double needed_m = std::abs(ahead_m) + dead_zone_half_width_m + room_ahead_m - planned_width_m / 2;
        lead_m_ = approach(lead_m_, sign(ahead_m) * needed_m, fast_lead_mps * tick_s);
    } else if (!is_on_wall_) {
        const double gain = lead_m_ * run_m_ < 0 ? turning_lead_gain : lead_gain;
        if (std::abs(run_m_) > sustained_run_m)
            lead_m_ = approach(lead_m_, sign(run_m_) * running_lead_m, std::abs(step_m) * gain);
        lead_m_ = approach(lead_m_, std::clamp(lead_m_, -running_lead_m, running_lead_m), lead_release_mps * tick_s);
    }
    // Part of the lead only makes up for the spring's lag, and must go when he stops.
    const double most_m = half_width_m - room_ahead_m + std::abs(hero.motion.velocity.x) * sideways_lag_s;
    lead_m_ = std::clamp(lead_m_, -most_m, most_m);
}

void Camera::track_height(const Hero& hero, double y) {
    const bool is_held = hero.mode == HeroMode::hanging || hero.mode == HeroMode::swimming ||
                         hero.mode == HeroMode::in_barrel || hero.mode == HeroMode::carried;
    is_in_long_fall_ = !hero.ground.grounded && !is_held && hero.motion.velocity.y < 0 &&
                       (is_in_long_fall_ || y < anchor_.y - long_fall_m);
    if (is_held) {
        // Bobbing fits inside this band, and climbing or diving drags it along.
        anchor_.y = std::clamp(anchor_.y, y - 3, y - (hero.mode == HeroMode::hanging ? 1.5 : 0.5));
    } else if (hero.ground.grounded && !is_on_wall_) {
        anchor_.y = y;
    } else if (is_in_long_fall_ || hero.ground.grounded) {
        anchor_.y = std::min(anchor_.y, y);
    }
}

double Camera::needed_height_m(const WatchedHero& watched, const std::optional<Bounds>& subject) const {
    const Bounds path = path_.bounds_from(vertical_lag_s);
    const double for_path_m = path.size().y + room_above_m + room_below_m;
    const double for_speed_m = height_for_speed_m(travel_speed_mps(watched.hero()));
    // A rope's view is wide enough to show where he can let go to.
    if (watched.hero().mode == HeroMode::hanging) return std::max(for_path_m, view_height_m);
    if (!subject) return std::max(for_path_m, for_speed_m);
    const Vec2 both = subject->with(Bounds{hero_, hero_}.grown(hero_margin_m)).size();
    return std::max({for_path_m, for_speed_m, both.y + room_below_m, both.x / usual_aspect});
}

// A usual window shows a boss behind the hero, and the narrowest one still shows his path.
double Camera::height_for_chase_m(const Bounds& boss) const {
    const Bounds both = boss.with(Bounds::between(hero_, path_.at(shown_path_s)).grown(room_ahead_m));
    return both.size().x / ((usual_aspect + planned_aspect) / 2);
}

// The lead gives way, so that the back of a loop, or a boss that is chasing him or left beaten, stays in view.
double Camera::x_showing_loop_or_boss(const WatchedHero& watched, double x, const std::optional<Bounds>& boss) const {
    const double half_m = zoom_.height_m() * usual_aspect / 2;
    if (const Loop* loop = loop_being_ridden(watched))
        return centre_showing_span(x, half_m - 2 * hero_margin_m, loop->at().x, 2 * loop->radius_m());
    if (!boss) return x;
    const double middle_x = boss->centre().x + watched.hero().motion.velocity.x * sideways_lag_s;
    return centre_showing_span(x, half_m, middle_x, boss->size().x);
}

// Each limit here overrides the ones before it, so the hero himself comes first.
double Camera::target_y(const std::optional<Bounds>& subject) const {
    const double half_m = zoom_.height_m() / 2;
    const double eye_m = eye_height_for(zoom_.height_m());
    // The spring lags, so the view aims at the part of the path that begins that much later.
    const Bounds path = path_.bounds_from(vertical_lag_s);
    double y =
        eye_m + (is_in_long_fall_ ? std::min(anchor_.y, path.min.y) : std::max(anchor_.y, path.min.y - high_flight_m));
    if (subject) y = std::min(std::max(y, subject->max.y - half_m), subject->min.y + half_m);
    y = std::min(y, path.min.y - room_below_m + half_m);
    y = std::max(y, path.max.y + room_above_m - half_m);
    return std::min(y, path_.at(vertical_lag_s).y - 2 * room_below_m + half_m);
}

void Camera::follow(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const Vec2 feet = watched.hero_feet();
    const std::span regions = watched.level().scenery.cameras;
    if (watched.reported(events::teleported)) pass_through_portal(watched);
    centre_before_ = centre_;
    hero_before_ = std::exchange(hero_, hero.motion.centre);
    ease_regions(regions, tick_s / region_easing_s);
    is_on_wall_ =
        loop_being_ridden(watched) != nullptr || (hero.ground.grounded && hero.ground.normal.y < steep_normal_y);
    if (hero.alive()) {
        track_gravity(watched);
        track_height(hero, bottom_of_swing(watched).value_or(feet).y);
    }
    if (ticks_++ == 0 || (hero.alive() && ticks_ % forecast_ticks == 0)) forecast_path(watched);
    if (hero.alive()) track_sideways(watched);

    // The subject is the thing to keep in view with the hero.
    const std::optional<Bounds> boss = boss_in_sight(watched);
    const std::optional<Bounds> subject = boss ? boss : goal_in_sight(watched);
    const double eye_before_m = eye_height_for(zoom_.height_m());
    if (const RegionHeight asked = height_asked_at(hero_, regions); zooms_ && asked.is_exact) {
        zoom_.hold(asked.height_m);
    } else if (zooms_) {
        const double needed_m = std::max(needed_height_m(watched, subject), boss ? height_for_chase_m(*boss) : 0);
        zoom_.advance(std::max(asked.height_m, hero.alive() ? needed_m : 0));
    }
    // The view zooms about the ground line, so the ground does not slide up and down the screen.
    centre_.y += eye_height_for(zoom_.height_m()) - eye_before_m;

    const bool frames_subject = subject && travel_speed_mps(hero) < fast_mps;
    const double x = frames_subject ? subject->with(Vec2{anchor_.x, hero_.y}).centre().x : anchor_.x + lead_m_;
    spring(centre_.x, velocity_.x, x_showing_loop_or_boss(watched, x, frames_subject ? std::nullopt : boss),
           frames_subject || is_on_wall_ ? gentle_lag_s : sideways_lag_s);
    spring(centre_.y, velocity_.y, target_y(subject), vertical_lag_s);
}

ViewZoom Camera::zoom_for(double interpolation, const Bounds& level_extent, double aspect) const {
    ViewZoom zoom = zoom_.at(interpolation);
    if (!zooms_) return zoom;
    // A window that is narrower than 16:9 needs a taller view to show a region whole.
    for (const auto& [index, active] : active_regions_) {
        const double whole_m = height_to_show_whole(active.region, aspect);
        if (whole_m <= height_to_show_whole(active.region, usual_aspect)) continue;
        const double strength = smoothstep(mix(active.strength_before, active.strength, interpolation));
        zoom.height_m = std::max(zoom.height_m, whole_m - (whole_m - zoom.height_m) * (1 - strength));
    }
    // The view does not zoom out past the ends of a short level, or so far that objects would wake in it.
    const double widest_m = std::min(level_extent.size().x, 2 * reach_m_);
    zoom.height_m = std::min(zoom.height_m, std::max(view_height_m, widest_m / aspect));
    return zoom;
}

Vec2 Camera::kept_in_level(Vec2 centre, Vec2 half_view, const Bounds& level_extent) {
    const double lowest_y = level_extent.min.y - std::max(below_level_m, ground_line_share * 2 * half_view.y);
    return {clamp_view(centre.x, half_view.x, level_extent.min.x, level_extent.max.x),
            std::max(centre.y, lowest_y + half_view.y)};
}

CameraView Camera::view(double interpolation, const Bounds& level_extent, double aspect) const {
    const ViewZoom zoom = zoom_for(interpolation, level_extent, aspect);
    const Vec2 half_view = Vec2{aspect, 1} * (zoom.height_m / 2);
    const Vec2 hero = mix(hero_before_, hero_, interpolation);
    Vec2 position = mix(centre_before_, centre_, interpolation);
    // A narrow window has less room for the lead.
    position.x = mix(position.x, hero.x, 1 - saturate(aspect / planned_aspect));
    position = keeping_in_view(hero, position, half_view, hero_margin_m);
    // The view slows as it comes to an end of the level, instead of stopping dead.
    const double room_m = std::max(0.0, level_extent.size().x / 2 - half_view.x);
    const double offset_m = position.x - level_extent.centre().x;
    position.x += limit_gently(offset_m, room_m, std::min(room_m, hero_margin_m)) - offset_m;
    for (const auto& [index, active] : active_regions_) {
        const auto& [region, strength, strength_before] = active;
        const Vec2 asked = centre_asked_by(region, position, half_view);
        // A region that is shown whole needs no margin, as long as it fits.
        const Vec2 overflow = region.area().size() - half_view * 2;
        const double margin_m =
            region.whole ? std::clamp(std::max(overflow.x, overflow.y), 0.0, hero_margin_m) : hero_margin_m;
        position = mix(position, keeping_in_view(hero, asked, half_view, margin_m),
                       smoothstep(mix(strength_before, strength, interpolation)));
    }
    position = kept_in_level(position, half_view, level_extent);
    const Vec2 slack{std::max(0.0, reach_m_ - half_view.x), std::max(0.0, reach_m_ - half_view.y)};
    return {nearest_in(Bounds::around(hero, slack), position), zoom};
}

Bounds HeadlessCamera::operator()(const Simulation& simulation) {
    if (!camera_ || simulation.reported(events::respawned)) {
        camera_.emplace().snap_to(simulation);
    } else {
        camera_->follow(simulation);
    }
    return camera_->view(1, simulation.level().extent, usual_aspect).bounds(usual_aspect);
}

}  // namespace fox
