#include "physics/movement/circle_move.hpp"

namespace fox {
namespace {

// Curves are made of segments about this long, so a ball measures a crest over this distance.
constexpr double curve_segment_m = 0.4;
// A fast ball can cross many segments of a tight curve in one tick.
constexpr int max_bends = 24;
// A bend of more than 20 degrees may be the start of a bump, and not of a ramp.
constexpr double bump_bend_cosine = 0.94;
// A ball that meets a wall in the air rolls along it only if this share of its speed is along the wall.
constexpr double grazing_share = 0.7;
// A face whose normal has less height than this is upright.
constexpr double upright_normal_y = 0.02;
// A ball that leaves a ramp within 15 degrees of upright flies straight up, so that it comes back into the ramp.
constexpr double lip_normal_y = 0.26;
constexpr double lip_drift_mps = 0.05;

// Moves a ball, whose ground is whichever surface it rolls on, at any angle.
class BallMove final : public CircleMove {
public:
    BallMove(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings, const BallSettings& ball,
             const PhysicsWorld& world)
        : CircleMove(motion, ground, settings, world), ball_(ball) {}

private:
    // The speed that a ball needs under an overhang grows with the overhang, as it does inside a circle.
    bool is_fast_enough_for(Vec2 normal, double speed_mps) const {
        return normal.y > -upright_normal_y ||
               speed_mps * speed_mps >= -normal.y * ball_.ceiling_speed_mps * ball_.ceiling_speed_mps;
    }

    bool lands_on(const Contact& surface) const override {
        const Vec2 normal = surface.normal;
        if (settings().can_stand_on(normal)) return true;
        const Vec2 relative = motion().velocity - velocity_of(surface);
        const Vec2 along = along_surface(relative, normal);
        if (along.y <= 0 && normal.y > -upright_normal_y) return normal.y > upright_normal_y;
        return ball_.catches_walls && length(along) >= grazing_share * length(relative) &&
               is_fast_enough_for(normal, length(along));
    }

    bool may_be_a_bump(const Contact& surface) const override {
        const bool is_ahead = surface.normal.y < bump_bend_cosine && surface.normal.x * motion().velocity.x < 0;
        return is_ahead && surface.is_on_a_corner();
    }

    void land(const Contact& surface) override {
        const Vec2 relative = report_landing(surface);
        ground().speed_mps = dot(relative, turned_right(surface.normal));
        roll_on(surface);
    }

    void roll_on(const Contact& surface) {
        ground().normal = surface.normal;
        ground().overhanging = settings().can_stand_on(surface.normal) &&
                               !nearby().ground_under(motion().centre, ground_reach_m(settings()));
        rest_on(surface);
        motion().velocity = walking_velocity();
    }

    void move_on_ground() override {
        const double heading = sign(ground().speed_mps);
        Vec2 move = ground().tangent() * (ground().speed_mps * tick_s);
        for (int i = 0; i < max_bends && move != Vec2{}; ++i) {
            const auto contact = advance(move);
            if (!contact) break;
            const double bend = dot(ground().normal, contact->normal);
            const bool is_on_a_floor = settings().can_stand_on(ground().normal);
            if (bend < bump_bend_cosine && is_on_a_floor &&
                hop_over_bump(*contact, walking_velocity(), ground().normal))
                return;
            if (bend < ball_.wall_bend_cosine) {
                if (!is_on_a_floor) return fall_from_wall_at(*contact);
                stop_at_wall(*contact);
                break;
            }
            const double smoothness = std::min(1.0, bend / ball_.smooth_bend_cosine);
            ground().speed_mps *= smoothness * smoothness;
            ground().normal = contact->normal;
            move = ground().tangent() * (heading * length(move));
        }
        keep_to_surface();
    }

    // Handles a sharp corner at the end of a wall or a ceiling.
    void fall_from_wall_at(const Contact& corner) {
        motion().velocity = walking_velocity();
        if (settings().can_stand_on(corner.normal)) return land(corner);
        stop_at_wall(corner);
        launch(motion(), ground(), walking_velocity());
    }

    // Returns the touching surface that is most like the one that the ball was on.
    std::optional<Contact> find_surface() const {
        std::optional<Contact> best;
        double best_bend = ball_.wall_bend_cosine;
        for (const Contact& contact : nearby().contacts(motion().centre, contact_margin_m)) {
            if (const double bend = dot(contact.normal, ground().normal); bend > best_bend)
                std::tie(best, best_bend) = std::pair(contact, bend);
        }
        // A slow ball settles on a floor or in a V, where it could otherwise rock between steep faces for ever.
        const bool may_settle = std::abs(ground().speed_mps) < 1 && !(best && settings().can_stand_on(best->normal));
        const auto floor = may_settle ? find_support() : std::nullopt;
        return floor ? floor : best;
    }

    // Returns whether the ball leaves the ground at a crest. Following a curve of radius r at speed v takes an
    // acceleration of v² / r towards the ground, and gravity supplies only g * normal.y. The ground turns by about
    // `bend` radians over curve_segment_m, so 1 / r = bend / curve_segment_m.
    bool flies_off() const {
        const double speed = ground().speed_mps;
        const auto ahead = nearby().cast_ray(motion().centre + ground().tangent() * (sign(speed) * curve_segment_m),
                                             ground().normal * (-2 * settings().radius_m));
        const double bend = ahead ? cross(ahead->normal, ground().normal) * sign(speed) : 1;
        return speed * speed * bend / curve_segment_m > ball_.gravity_mps2 * ground().normal.y;
    }

    void keep_to_surface() {
        const Vec2 before = motion().centre;
        Vec2 pull = ground().normal * -settings().snap_m;
        advance(pull);
        const bool had_lost_touch = distance(before, motion().centre) > contact_margin_m / 10;
        const auto surface = find_surface();
        if (surface && is_fast_enough_for(surface->normal, ground().speed_mps) && !(had_lost_touch && flies_off()))
            return roll_on(*surface);
        motion().centre = before;
        Vec2 velocity = walking_velocity();
        const Vec2 normal = ground().normal;
        if (normal.x * ground().speed_mps < 0 && -upright_normal_y < normal.y && normal.y < lip_normal_y)
            velocity = ground().ground_velocity + Vec2{normal.x * lip_drift_mps, std::abs(ground().speed_mps)};
        launch(motion(), ground(), velocity);
    }

    const BallSettings& ball_;
};

}  // namespace

WalkResult move_ball(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
                     const BallSettings& ball, const PhysicsWorld& world) {
    return BallMove(motion, ground, settings, ball, world).run();
}

}  // namespace fox
