#include "physics/movement/character_controller.hpp"

#include "physics/movement/nearby_colliders.hpp"

namespace fox {
namespace {

using Contact = NearbyColliders::Contact;

constexpr int max_deflections = 6;
constexpr double contact_margin_m = 0.003;
// The snap distance at a ledge's corner. It is small so that a running walker leaves the ledge level instead of diving.
constexpr double ledge_snap_m = 0.02;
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
// Curves are made of segments about this long, so a ball measures a bend over this distance.
constexpr double curve_segment_m = 0.4;
// A ball loses no speed at a bend whose angle has a cosine above this.
constexpr double smooth_bend_cosine = 0.95;

// Returns how far below a walker's centre the ground can be. A circle of radius r that rests on a slope of angle a has
// its centre r / cos(a) above the slope. The snap distance is added to that for the steepest walkable slope.
double ground_reach_m(const GroundMovementSettings& settings) {
    return settings.radius_m / settings.min_ground_normal_y + settings.snap_m;
}

// Moves one walker through one tick. run() shows the order of the steps.
class WalkerMove {
public:
    WalkerMove(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings, const PhysicsWorld& world)
        : motion_(motion),
          ground_(ground),
          settings_(settings),
          ground_collider_(ground.grounded ? world.collider(ground.body) : nullptr),
          nearby_(world, settings, motion.centre,
                  ground_reach_m(settings) + (length(motion.velocity) + std::abs(ground.speed_mps)) * tick_s,
                  ground.grounded ? ground.body : BodyId{}) {}

    WalkResult run() {
        if (ground_collider_ != nullptr && is_thrown()) launch(motion_, ground_, walking_velocity());
        if (ground_collider_ != nullptr && ground_.grounded) move_with_ground();
        resolve_overlaps();
        if (ground_.grounded) {
            move_along_ground();
            snap_to_ground();
        } else {
            move_in_air();
        }
        return result_;
    }

private:
    Vec2 velocity_of(const Contact& contact) const {
        return contact.collider->velocity_at(motion_.centre - contact.normal * settings_.radius_m);
    }

    // Moves the walker until it hits something, and leaves the unused part of the move in `move`.
    std::optional<Contact> advance(Vec2& move, const Collider* ignored = nullptr) {
        const auto contact = nearby_.cast(motion_.centre, move, ignored);
        const double fraction = contact ? contact->fraction : 1;
        motion_.centre += move * fraction;
        move = move * (1 - fraction);
        return contact;
    }

    bool is_thrown() const {
        const double previous_mps = ground_.ground_velocity.y;
        return ground_collider_->body_type == BodyType::dynamic && previous_mps > min_throw_mps &&
               ground_collider_->velocity_at(ground_.point).y < previous_mps - 1;
    }

    void move_with_ground() {
        Vec2 move = ground_collider_->displacement_at(ground_.point);
        if (const auto contact = advance(move, ground_collider_)) {
            move = along_surface(move, contact->normal);
            advance(move, ground_collider_);
        }
    }

    std::optional<Contact> deepest_overlap() const {
        std::optional<Contact> deepest;
        for (const Contact& contact : nearby_.contacts(motion_.centre, -0.001)) {
            if (!deepest || contact.depth_m > deepest->depth_m) deepest = contact;
        }
        return deepest;
    }

    // Moves the walker out of whatever has moved into it. The escape is also swept, so it never ends inside something
    // else.
    void resolve_overlaps() {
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
            result_.crushed =
                result_.pinned && overlap->depth_m > (yields ? dynamic_crushing_depth_m : crushing_depth_m);
        }
    }

    // Responds to a surface that has moved into an airborne walker: ground is landed on, and a ceiling pushes it down.
    void yield_to(const Contact& contact) {
        const double closing = -dot(motion_.velocity - velocity_of(contact), contact.normal);
        if (closing <= 0) return;
        if (settings_.can_stand_on(contact.normal)) {
            land(contact);
        } else if (contact.normal.y < 0) {
            motion_.velocity += contact.normal * closing;
        }
    }

    void move_along_ground() {
        const double heading = sign(ground_.speed_mps);
        Vec2 move = ground_.tangent() * (ground_.speed_mps * tick_s);
        for (int i = 0; i < max_deflections && move != Vec2{}; ++i) {
            const auto contact = advance(move);
            if (!contact) return;
            if (!settings_.can_stand_on(contact->normal)) {
                result_.wall = {contact->collider->body, contact->normal, std::abs(ground_.speed_mps)};
                // The walker may keep as much speed as the wall has in moving away from it.
                const double wall_speed = dot(velocity_of(*contact) - ground_.ground_velocity, ground_.tangent());
                ground_.speed_mps = heading * std::clamp(wall_speed * heading, 0.0, std::abs(ground_.speed_mps));
                return;
            }
            const Vec2 onward = turned_right(contact->normal) * heading;
            if (const double bend = dot(unit_or(move, onward), onward);
                settings_.rolls() && bend < smooth_bend_cosine) {
                ground_.speed_mps *= std::max(0.0, bend / smooth_bend_cosine);
            }
            move = onward * length(move);
        }
    }

    // Returns the closest walkable contact. If there is none, two steep faces that form a V count as level ground.
    std::optional<Contact> find_support() const {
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
                if (opposed && cross(left.normal, right.normal) > 0.05) return Contact{left.collider, up, 0, 0};
            }
        }
        return std::nullopt;
    }

    void stand_on(const Contact& support) {
        ground_.overhanging = !nearby_.ground_under(motion_.centre, ground_reach_m(settings_));
        if (!ground_.overhanging) {
            ground_.normal = support.normal;
        } else if (!ground_.grounded) {
            ground_.normal = up;
        }
        ground_.grounded = true;
        ground_.body = support.collider->body;
        ground_.material = support.collider->material;
        ground_.on_one_way = support.collider->collision_mode == CollisionMode::one_way;
        ground_.point = motion_.centre - support.normal * settings_.radius_m;
        const Vec2 carried = velocity_of(support);
        ground_.ground_velocity = length(carried) > max_throw_mps ? unit_or(carried, up) * max_throw_mps : carried;
    }

    Vec2 walking_velocity() const { return ground_.ground_velocity + ground_.tangent() * ground_.speed_mps; }

    // Returns whether a ball leaves the ground at a crest. Following a curve of radius r at speed v takes an
    // acceleration of v² / r towards the ground, and gravity supplies only g * normal.y. The ground turns by about
    // `bend` radians over curve_segment_m, so 1 / r = bend / curve_segment_m.
    bool flies_off() const {
        if (!settings_.rolls()) return false;
        const double heading = sign(ground_.speed_mps);
        const auto ahead = nearby_.cast_ray(motion_.centre + ground_.tangent() * (heading * curve_segment_m),
                                            ground_.normal * (-2 * settings_.radius_m));
        const double bend = ahead ? cross(ahead->normal, ground_.normal) * heading : 1;
        return ground_.speed_mps * ground_.speed_mps * bend / curve_segment_m >
               settings_.roll_gravity_mps2 * ground_.normal.y;
    }

    // Pulls the walker down onto the ground after its move, or makes it airborne if there is no ground to hold it.
    void snap_to_ground() {
        const bool on_a_hill = nearby_.ground_under(motion_.centre, ground_reach_m(settings_));
        const Vec2 before = motion_.centre;
        Vec2 drop = up * -(on_a_hill ? settings_.snap_m : ledge_snap_m);
        // Slide down a leaning wall, which would otherwise hold the walker just above the ground.
        if (const auto below = advance(drop); below && !settings_.can_stand_on(below->normal)) {
            drop = along_surface(drop, below->normal);
            advance(drop);
        }
        if (const auto surface = find_support();
            surface && (motion_.centre.y > before.y - contact_margin_m / 10 || !flies_off())) {
            stand_on(*surface);
            motion_.velocity = walking_velocity();
        } else {
            motion_.centre = before;
            launch(motion_, ground_, walking_velocity());
        }
    }

    void land(const Contact& surface) {
        const Vec2 relative = motion_.velocity - velocity_of(surface);
        result_.landing = {surface.collider->body, surface.normal, -dot(relative, surface.normal)};
        stand_on(surface);
        ground_.speed_mps = settings_.rolls() ? dot(relative, ground_.tangent()) : relative.x;
        motion_.velocity = walking_velocity();
    }

    // Returns the rest of the move after hitting a wall. A wall removes only horizontal speed, so running at a steep
    // face never turns into climbing it. A move along the wall has x * normal.x + y * normal.y = 0, so a rising walker
    // keeps its y and gets x = -y * normal.y / normal.x.
    Vec2 deflect_off_wall(Vec2 move, const Contact& wall) {
        const Vec2 normal = wall.normal;
        const double wall_vx = velocity_of(wall).x;
        const double closing = (wall_vx - motion_.velocity.x) * sign(normal.x);
        if (closing > 0) {
            result_.wall = {wall.collider->body, normal, closing};
            const double leaning = normal.y > 0 ? -std::max(0.0, motion_.velocity.y) * normal.y / normal.x : 0;
            const bool pulls_away = wall_vx * normal.x < 0 && std::abs(wall_vx) > std::abs(motion_.velocity.x);
            if (!pulls_away) motion_.velocity.x = wall_vx + sign(leaning) * std::min(std::abs(leaning), closing);
        }
        const Vec2 slid = along_surface({move.x * normal.x < 0 ? 0 : move.x, move.y}, normal);
        return move.y > 0 ? Vec2{-move.y * normal.y / normal.x, move.y} : slid;
    }

    // Returns whether a small step to the side would clear this ceiling.
    bool can_slip_past(Vec2 move, const Contact& ceiling) const {
        const Vec2 aside{sign(ceiling.normal.x) * settings_.corner_nudge_m, 0};
        return along_surface(move, ceiling.normal).y > 0 && !nearby_.cast(motion_.centre, aside) &&
               !nearby_.cast(motion_.centre + aside, up * settings_.radius_m);
    }

    Vec2 deflect_off_ceiling(Vec2 move, const Contact& ceiling) {
        const Vec2 slid = along_surface(move, ceiling.normal);
        if (can_slip_past(move, ceiling)) return unit_or(slid, {}) * length(move);
        const double closing = -dot(motion_.velocity - velocity_of(ceiling), ceiling.normal);
        if (closing > 0) motion_.velocity += ceiling.normal * closing;
        return slid;
    }

    void move_in_air() {
        constexpr double ceiling_normal_y = -0.6;
        Vec2 move = motion_.velocity * tick_s;
        bool touched = false;
        for (int i = 0; i < max_deflections; ++i) {
            const auto contact = advance(move);
            if (!contact) break;
            if (settings_.can_stand_on(contact->normal)) return land(*contact);
            touched = true;
            move = contact->normal.y < ceiling_normal_y ? deflect_off_ceiling(move, *contact)
                                                        : deflect_off_wall(move, *contact);
        }
        if (!touched || motion_.velocity.y > 0) return;
        if (const auto wedge = find_support()) land(*wedge);
    }

    Motion& motion_;
    GroundContact& ground_;
    const GroundMovementSettings& settings_;
    const Collider* ground_collider_;
    NearbyColliders nearby_;
    WalkResult result_;
};

}  // namespace

WalkResult move_walker(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                       const PhysicsWorld& world) {
    return WalkerMove(motion, ground, settings, world).run();
}

void launch(Motion& motion, GroundContact& ground, Vec2 velocity) {
    motion.velocity = velocity;
    ground = {};
}

bool drop_through(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                  const PhysicsWorld& world) {
    if (!ground.grounded || !ground.on_one_way) return false;
    // Sink the walker deeper than the tolerance, so that the platform treats it as passing through.
    constexpr double depth_m = 1.5 * NearbyColliders::one_way_tolerance_m;
    const Vec2 inward = unit_or(ground.point - motion.centre, -up);
    Vec2 sinking = inward * depth_m;
    const NearbyColliders below(world, settings, motion.centre + sinking, settings.snap_m, {});
    if (const auto wall = below.cast(motion.centre, sinking)) {
        // A wall only deflects the walker, but walkable ground stops the drop.
        const Vec2 aside = along_surface(inward, wall->normal) + wall->normal * 0.02;
        if (settings.can_stand_on(wall->normal) || dot(aside, inward) < 0.25) return false;
        sinking = aside * (depth_m / dot(aside, inward));
        if (below.cast(motion.centre, sinking)) return false;
    }
    motion.centre += sinking;
    launch(motion, ground, {motion.velocity.x, std::min({motion.velocity.y, ground.ground_velocity.y, 0.0})});
    return true;
}

bool ground_ahead(const Motion& motion, const GroundContact& ground, int heading,
                  const GroundMovementSettings& settings, const PhysicsWorld& world) {
    const double reach_m = ground_reach_m(settings) + settings.radius_m;
    const NearbyColliders nearby(world, settings, motion.centre, reach_m + settings.radius_m, ground.body);
    // Test two points, so that a crack is not mistaken for a ledge.
    const auto is_ground_at = [&](double radii) {
        return nearby.ground_under(motion.centre + ground.tangent() * (heading * settings.radius_m * radii), reach_m);
    };
    return is_ground_at(0.9) || is_ground_at(1.2);
}

}  // namespace fox
