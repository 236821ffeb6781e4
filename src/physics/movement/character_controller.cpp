#include "physics/movement/character_controller.hpp"

#include "physics/movement/circle_move.hpp"

namespace fox {
namespace {

// The snap distance at a ledge's corner. It is small so that a running walker leaves the ledge level instead of diving.
constexpr double ledge_snap_m = 0.02;

// Moves a walker, which sticks to hills, and for which a steep face is a wall.
class WalkerMove final : public CircleMove {
public:
    using CircleMove::CircleMove;

private:
    bool lands_on(const Contact& surface) const override { return settings().can_stand_on(surface.normal); }
    bool may_be_a_bump(const Contact& surface) const override { return !lands_on(surface) && surface.is_on_a_corner(); }

    void land(const Contact& surface) override {
        const Vec2 relative = report_landing(surface);
        stand_on(surface);
        ground().speed_mps = relative.x;
        motion().velocity = walking_velocity();
    }

    void move_on_ground() override {
        const double heading = sign(ground().speed_mps);
        Vec2 move = ground().tangent() * (ground().speed_mps * tick_s);
        for (int i = 0; i < max_deflections && move != Vec2{}; ++i) {
            const auto contact = advance(move);
            if (!contact) break;
            if (!lands_on(*contact)) {
                if (hop_over_bump(*contact, walking_velocity(), ground().normal)) return;
                stop_at_wall(*contact);
                break;
            }
            move = turned_right(contact->normal) * heading * length(move);
        }
        snap_to_ground();
    }

    void stand_on(const Contact& support) {
        ground().overhanging = !nearby().ground_under(motion().centre, ground_reach_m(settings()));
        if (!ground().overhanging) {
            ground().normal = support.normal;
        } else if (!ground().grounded) {
            ground().normal = up;
        }
        rest_on(support);
    }

    // Pulls the walker down onto the ground after its move, or makes it airborne if there is no ground to hold it.
    void snap_to_ground() {
        const bool on_a_hill = nearby().ground_under(motion().centre, ground_reach_m(settings()));
        const Vec2 before = motion().centre;
        Vec2 drop = up * -(on_a_hill ? settings().snap_m : ledge_snap_m);
        // Slide down a leaning wall, which would otherwise hold the walker just above the ground.
        if (const auto below = advance(drop); below && !lands_on(*below)) {
            drop = along_surface(drop, below->normal);
            advance(drop);
        }
        if (const auto surface = find_support()) {
            stand_on(*surface);
            motion().velocity = walking_velocity();
        } else {
            motion().centre = before;
            launch(motion(), ground(), walking_velocity());
        }
    }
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
