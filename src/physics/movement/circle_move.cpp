#include "physics/movement/circle_move.hpp"

#include <utility>

namespace fox {
namespace {

// How deep a walker can be pressed into a surface before it is crushed. A dynamic body, such as a crate, may go deeper,
// because it is about to stop against the hero's proxy.
constexpr double crushing_depth_m = 0.12;
constexpr double dynamic_crushing_depth_m = 0.42;

// The farthest that a walker is moved out of overlaps in one tick. Any farther, and it would leave the area whose
// colliders were gathered.
constexpr double max_escape_m = 0.6;

// A dynamic body that rises this fast and then slows suddenly throws the walker that stands on it.
constexpr double min_throw_mps = 6;
// This limits the speed that the ground passes on, because a lever's tip can move far faster than anything falls.
constexpr double max_throw_mps = 23;

// An obstacle is a bump if the way is clear this far ahead just above it. Over that distance, a ramp of 20 degrees
// rises too much to count.
constexpr double bump_length_m = 0.8;
constexpr int bump_lift_steps = 5;
constexpr double min_bump_speed_mps = 6;
// This lifts the circle enough to carry it past the bump's corner.
constexpr double bump_hop_mps = 1.2;

const Collider* collider_under(const GroundContact& ground, const GroundMovementSettings& settings,
                               const PhysicsWorld& world) {
    if (!ground.grounded) return nullptr;
    const Collider* own = settings.own_platform;
    return own != nullptr && own->body == ground.body ? own : world.collider(ground.body);
}

}  // namespace

// A circle of radius r that rests on a slope of angle a has
// its centre r / cos(a) above the slope. The snap distance is added to that for the steepest walkable slope.
double ground_reach_m(const GroundMovementSettings& settings) {
    return settings.radius_m / settings.min_ground_normal_y + settings.snap_m;
}

CircleMove::CircleMove(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                       const PhysicsWorld& world)
    : motion_(motion),
      ground_(ground),
      settings_(settings),
      ground_collider_(collider_under(ground, settings, world)),
      nearby_(world, settings, motion.centre,
              ground_reach_m(settings) + (length(motion.velocity) + std::abs(ground.speed_mps)) * tick_s,
              ground.grounded ? ground.body : BodyId{}) {}

WalkResult CircleMove::run() {
    if (ground_collider_ != nullptr && is_thrown()) launch(motion_, ground_, walking_velocity());
    if (ground_collider_ != nullptr && ground_.grounded) move_with_ground();
    resolve_overlaps();
    if (ground_.grounded) {
        move_on_ground();
    } else {
        move_in_air();
    }
    return result_;
}

Vec2 CircleMove::velocity_of(const Contact& contact) const {
    return contact.collider->velocity_at(motion_.centre - contact.normal * settings_.radius_m);
}

std::optional<CircleMove::Contact> CircleMove::advance(Vec2& move, const Collider* ignored) {
    const auto contact = nearby_.cast(motion_.centre, move, ignored);
    const double fraction = contact ? contact->fraction : 1;
    motion_.centre += move * fraction;
    move = move * (1 - fraction);
    return contact;
}

bool CircleMove::is_thrown() const {
    const double previous_mps = ground_.ground_velocity.y;
    return ground_collider_->body_type == BodyType::dynamic && previous_mps > min_throw_mps &&
           ground_collider_->velocity_at(ground_.point).y < previous_mps - 1;
}

void CircleMove::move_with_ground() {
    Vec2 move = ground_collider_->displacement_at(ground_.point);
    if (const auto contact = advance(move, ground_collider_)) {
        move = along_surface(move, contact->normal);
        advance(move, ground_collider_);
    }
}

std::optional<CircleMove::Contact> CircleMove::deepest_overlap() const {
    std::optional<Contact> deepest;
    for (const Contact& contact : nearby_.contacts(motion_.centre, -0.001)) {
        if (!deepest || contact.depth_m > deepest->depth_m) deepest = contact;
    }
    return deepest;
}

// Moves the walker out of whatever has moved into it. The escape is also swept, so it never ends inside something
// else.
void CircleMove::resolve_overlaps() {
    const Vec2 start = motion_.centre;
    for (int attempt = 0; attempt < max_deflections; ++attempt) {
        const double allowed_m = max_escape_m - distance(start, motion_.centre);
        if (allowed_m <= 0) break;
        const auto overlap = deepest_overlap();
        if (!overlap) return;
        Vec2 move = overlap->normal * std::min(overlap->depth_m, allowed_m);
        if (const auto obstacle = advance(move, overlap->collider)) {
            // Slide along the obstacle instead, by at most snap_m. A move of k * sideways reduces the overlap
            // by k * dot(sideways, normal), which equals k * relief. So k = remaining depth / relief.
            const Vec2 sideways = along_surface(overlap->normal, obstacle->normal);
            const double relief = dot(sideways, sideways);
            if (relief < 0.05) break;  // The surfaces are nearly parallel, so sliding cannot help.
            move = sideways * std::min(length(move) / relief, settings_.snap_m / std::sqrt(relief));
            advance(move, overlap->collider);
        }
        if (!ground_.grounded) yield_to(*overlap);
    }
    if (const auto overlap = deepest_overlap()) {
        const Collider& pressing = *overlap->collider;
        const bool yields = pressing.body_type == BodyType::dynamic && !pressing.tramples;
        result_.pinned = pressing.collision_mode != CollisionMode::one_way;
        result_.crushed = result_.pinned && overlap->depth_m > (yields ? dynamic_crushing_depth_m : crushing_depth_m);
    }
}

// Responds to a surface that has moved into an airborne walker: ground is landed on, and a ceiling pushes it down.
void CircleMove::yield_to(const Contact& contact) {
    const double closing = -dot(motion_.velocity - velocity_of(contact), contact.normal);
    if (closing <= 0) return;
    if (settings_.can_stand_on(contact.normal)) {
        land(contact);
    } else if (contact.normal.y < 0) {
        motion_.velocity += contact.normal * closing;
    }
}

void CircleMove::stop_at_wall(const Contact& wall) {
    const double heading = sign(ground_.speed_mps);
    result_.wall = {wall.collider->body, wall.normal, std::abs(ground_.speed_mps)};
    // The walker may keep as much speed as the wall has in moving away from it.
    const double wall_speed = dot(velocity_of(wall) - ground_.ground_velocity, ground_.tangent());
    ground_.speed_mps = heading * std::clamp(wall_speed * heading, 0.0, std::abs(ground_.speed_mps));
}

bool CircleMove::hop_over_bump(const Contact& obstacle, Vec2 velocity, Vec2 normal) {
    const Vec2 along = along_surface(velocity, normal);
    if (settings_.bump_m == 0 || length(along) < min_bump_speed_mps ||
        obstacle.collider->body_type == BodyType::dynamic)
        return false;
    for (int step = 1; step <= bump_lift_steps; ++step) {
        const Vec2 lift = normal * (settings_.bump_m * step / bump_lift_steps);
        if (nearby_.cast(motion_.centre, lift)) return false;
        if (nearby_.cast(motion_.centre + lift, unit_or(along, {}) * bump_length_m)) continue;
        motion_.centre += lift;
        // The hop is paid for out of the speed, so that a flight of low steps is no free climb.
        const double cost = bump_hop_mps * bump_hop_mps + 2 * settings_.bump_gravity_mps2 * lift.y;
        const double speed = std::sqrt(std::max(0.0, dot(along, along) - cost));
        launch(motion_, ground_, unit_or(along, {}) * speed + normal * std::max(bump_hop_mps, dot(velocity, normal)));
        return true;
    }
    return false;
}

std::optional<CircleMove::Contact> CircleMove::find_support() const {
    const std::vector<Contact> contacts = nearby_.contacts(motion_.centre, contact_margin_m);
    std::optional<Contact> closest;
    for (const Contact& contact : contacts) {
        if (settings_.can_stand_on(contact.normal) && (!closest || contact.depth_m > closest->depth_m))
            closest = contact;
    }
    if (closest) return closest;
    for (const Contact& left : contacts) {
        for (const Contact& right : contacts) {
            const bool opposed = left.normal.x > 0 && right.normal.x < 0;
            // The narrowest V must count too, or a circle that is jammed in it could neither fall nor jump.
            if (opposed && cross(left.normal, right.normal) > 1e-6) return Contact{left.collider, up, 0, 0};
        }
    }
    return std::nullopt;
}

void CircleMove::rest_on(const Contact& support) {
    ground_.grounded = true;
    ground_.body = support.collider->body;
    ground_.material = support.collider->material;
    ground_.on_one_way = support.collider->collision_mode == CollisionMode::one_way;
    ground_.point = motion_.centre - support.normal * settings_.radius_m;
    const Vec2 carried = velocity_of(support);
    ground_.ground_velocity = length(carried) > max_throw_mps ? unit_or(carried, up) * max_throw_mps : carried;
}

Vec2 CircleMove::report_landing(const Contact& surface) {
    const Vec2 relative = motion_.velocity - velocity_of(surface);
    result_.landing = {surface.collider->body, surface.normal, -dot(relative, surface.normal)};
    return relative;
}

// Returns the rest of the move after hitting a wall. A wall removes only horizontal speed, so running at a steep
// face never turns into climbing it. A move along the wall has x * normal.x + y * normal.y = 0, so a rising walker
// keeps its y and gets x = -y * normal.y / normal.x.
Vec2 CircleMove::deflect_off_wall(Vec2 move, const Contact& wall) {
    const Vec2 normal = wall.normal;
    const double wall_vx = velocity_of(wall).x;
    const double closing = (wall_vx - motion_.velocity.x) * sign(normal.x);
    if (closing > 0) {
        result_.wall = {wall.collider->body, normal, closing};
        const double leaning = normal.y > 0 ? -std::max(0.0, motion_.velocity.y) * normal.y / normal.x : 0;
        const bool pulls_away = wall_vx * normal.x < 0 && std::abs(wall_vx) > std::abs(motion_.velocity.x);
        if (!pulls_away) motion_.velocity.x = wall_vx + sign(leaning) * std::min(std::abs(leaning), closing);
    }
    if (move.y > 0) return {-move.y * normal.y / normal.x, move.y};
    const Vec2 falling{move.x * normal.x < 0 ? 0 : move.x, move.y};
    const Vec2 slid = along_surface(falling, normal);
    if (settings_.gravity_mps2 == 0 || normal.y <= 0 || move.y == 0) return slid;
    // The whole speed goes down the face. He then drops by less than gravity was counted for, so the rest is taken
    // back.
    const Vec2 down_the_face = unit_or(slid, {}) * length(falling);
    const double unearned_mps = settings_.gravity_mps2 * tick_s * saturate(1 - down_the_face.y / move.y);
    if (!std::exchange(has_slid_, true)) motion_.velocity.y = std::min(0.0, motion_.velocity.y + unearned_mps);
    return down_the_face;
}

// Returns whether a small step to the side would clear this ceiling.
bool CircleMove::can_slip_past(Vec2 move, const Contact& ceiling) const {
    const Vec2 aside{sign(ceiling.normal.x) * settings_.corner_nudge_m, 0};
    return along_surface(move, ceiling.normal).y > 0 && !nearby_.cast(motion_.centre, aside) &&
           !nearby_.cast(motion_.centre + aside, up * settings_.radius_m);
}

Vec2 CircleMove::deflect_off_ceiling(Vec2 move, const Contact& ceiling) {
    const Vec2 slid = along_surface(move, ceiling.normal);
    if (can_slip_past(move, ceiling)) return unit_or(slid, {}) * length(move);
    const double closing = -dot(motion_.velocity - velocity_of(ceiling), ceiling.normal);
    if (closing > 0) motion_.velocity += ceiling.normal * closing;
    return slid;
}

void CircleMove::move_in_air() {
    constexpr double ceiling_normal_y = -0.6;
    Vec2 move = motion_.velocity * tick_s;
    bool touched = false;
    for (int i = 0; i < max_deflections; ++i) {
        const auto contact = advance(move);
        if (!contact) break;
        if (may_be_a_bump(*contact) && motion_.velocity.y <= 0 && hop_over_bump(*contact, motion_.velocity, up)) return;
        if (lands_on(*contact)) return land(*contact);
        touched = true;
        move = contact->normal.y < ceiling_normal_y ? deflect_off_ceiling(move, *contact)
                                                    : deflect_off_wall(move, *contact);
    }
    if (!touched || motion_.velocity.y > 0) return;
    if (const auto wedge = find_support()) land(*wedge);
}

}  // namespace fox
