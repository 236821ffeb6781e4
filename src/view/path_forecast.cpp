#include "view/path_forecast.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace fox {
namespace {

// The point is a little thinner than the hero, so that it starts clear of whatever he touches.
constexpr double slider_radius_share = 0.9;
constexpr double slider_skin_m = 0.001;
constexpr int most_contacts_in_a_step = 12;  // A fast ball meets many of a curve's short edges in one step.
constexpr double fastest_lift_mps = 7;
constexpr double walkable_normal_y = 0.6;
// A ball keeps its speed through a bend whose cosine is above this.
constexpr double smooth_bend_cosine = 0.7;

// Sweeps a circle through the level's colliders.
class CircleSweeper {
public:
    CircleSweeper(const PhysicsWorld& world, double radius_m) : world_(world), radius_m_(radius_m) {}

    std::optional<SweepHit> first_hit(Vec2 from, Vec2 move) {
        world_.colliders_in(Bounds::between(from, from + move).grown(radius_m_), near_);
        std::optional<SweepHit> first;
        for (const Collider* collider : near_) {
            if (collider->collision_mode == CollisionMode::shots_only) continue;
            const auto hit = sweep_circle(collider->shape, from, move, radius_m_);
            if (!hit || (first && first->fraction <= hit->fraction)) continue;
            const bool is_from_above = hit->fraction > 0 && hit->normal.y > walkable_normal_y;
            if (collider->collision_mode != CollisionMode::one_way || is_from_above) first = hit;
        }
        return first;
    }

private:
    const PhysicsWorld& world_;
    double radius_m_;
    std::vector<const Collider*> near_;
};

// A ball follows a curve without slowing, and a walker keeps his pace over any ground.
Vec2 velocity_after_contact(Vec2 velocity, Vec2 normal, bool is_ball) {
    if (!is_ball && normal.y > walkable_normal_y) return {velocity.x, -velocity.x * normal.x / normal.y};
    const Vec2 along = velocity - normal * dot(velocity, normal);
    if (!is_ball) return {0, std::min(velocity.y, 0.0) + std::max(velocity.y, 0.0) * std::abs(normal.x)};
    const bool is_smooth = length(along) > smooth_bend_cosine * length(velocity) && length(velocity) > 10;
    return is_smooth ? along * (length(velocity) / length(along)) : along;
}

}  // namespace

PathForecast::PathForecast(const WatchedHero& watched, double gravity_mps2) {
    const Hero& hero = watched.hero();
    const Tuning& tuning = watched.tuning();
    const double radius_m = tuning.hero.radius_m * slider_radius_share;
    CircleSweeper sweeper(watched.world(), radius_m);
    Vec2 centre = hero.motion.centre;
    Vec2 velocity = hero.motion.velocity;
    const double fastest_fall_mps = hero.is_curled() ? tuning.roll.top_speed_mps : tuning.walking.fall_speed_mps;
    // A lift is a collider that the forecast does not move, so its motion is added afterwards. Anything faster is
    // about to throw him.
    const bool is_on_lift = hero.ground.grounded && length(hero.ground.ground_velocity) < fastest_lift_mps;
    const Vec2 carried = is_on_lift ? hero.ground.ground_velocity : Vec2{};
    velocity -= carried;
    feet_[0] = watched.hero_feet();
    for (int step = 1; step <= steps; ++step) {
        const auto fall = [&] {
            velocity.y = std::max(velocity.y - gravity_mps2 * step_s / 2, std::min(velocity.y, -fastest_fall_mps));
        };
        fall();
        double left_s = step_s;
        for (int contact = 0; contact < most_contacts_in_a_step && left_s > 0; ++contact) {
            const auto hit = sweeper.first_hit(centre, velocity * left_s);
            const double moved_s = hit ? left_s * hit->fraction : left_s;
            centre += velocity * moved_s;
            left_s -= moved_s;
            if (!hit) break;
            centre += hit->normal * slider_skin_m;
            velocity = velocity_after_contact(velocity, hit->normal, hero.is_curled());
        }
        fall();
        feet_[step] = centre - up * radius_m + carried * (step * step_s);
    }
}

PathForecast PathForecast::circuit(Vec2 bottom, double height_m) {
    PathForecast path;
    path.feet_.fill(bottom);
    path.feet_.back().y += height_m;
    return path;
}

Vec2 PathForecast::at(double seconds) const {
    return feet_[std::lround(seconds / step_s)];
}

Bounds PathForecast::bounds_from(double seconds) const {
    return Bounds::of(std::span(feet_).subspan(std::lround(seconds / step_s)));
}

bool PathForecast::has_footing_past_drop(const PhysicsWorld& world, double level_y) const {
    constexpr double drop_m = 1;
    constexpr double jump_height_m = 3;
    constexpr int jump_length_m = 5;
    const auto drop = std::ranges::find_if(feet_, [&](Vec2 feet) { return feet.y < level_y - drop_m; });
    if (drop == feet_.end()) return false;
    const int heading = sign(drop->x - feet_[0].x);
    CircleSweeper sweeper(world, 0.4);
    for (int metres = 0; metres <= jump_length_m && heading != 0; ++metres) {
        const Vec2 above{drop->x + heading * metres, level_y + jump_height_m};
        const auto hit = sweeper.first_hit(above, up * -(jump_height_m + drop_m / 2));
        if (hit && hit->normal.y > walkable_normal_y) return true;
    }
    return false;
}

void PathForecast::keep_above(double y) {
    for (Vec2& feet : feet_) feet.y = std::max(feet.y, y);
}

}  // namespace fox
