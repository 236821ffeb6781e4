#include "physics/walker.hpp"

namespace fox {
namespace {

using Contact = Surroundings::Contact;

constexpr int most_deflections = 6;
constexpr double touching_m = 0.003;
// Round a ledge's corner he is held only this closely, so that a run leaves it level instead of diving.
constexpr double ledge_grip_m = 0.02;
// How deep he can be pressed into something before it crushes him. A crate gets longer, since it will stop against him.
constexpr double crushing_depth_m = 0.12;
constexpr double loose_crushing_depth_m = 0.42;

// In one tick. Any farther, and he would leave the surroundings that he is swept against.
constexpr double longest_escape_m = 0.6;

// A loose body that rises this fast and is then checked throws him.
constexpr double throwing_mps = 6;
// A lever can whip its tip round far faster than anything falls.
constexpr double hardest_throw_mps = 23;
// Curves come in pieces about this long, so a ball judges a bend over this distance.
constexpr double curve_piece_m = 0.4;
// A ball goes round a gentler bend than this without losing speed.
constexpr double smooth_bend_cosine = 0.95;

// How far under a walker's centre the steepest walkable ground can be, with the snap on top.
double ground_reach_m(const Gait& gait) {
    return gait.radius_m / gait.least_ground_normal_y + gait.snap_m;
}

class Walk {
public:
    Walk(Motion& motion, Footing& footing, const Gait& gait, const World& world)
        : motion_(motion),
          footing_(footing),
          gait_(gait),
          ground_(footing.grounded ? world.collider(footing.body) : nullptr),
          around_(world, gait, motion.centre,
                  ground_reach_m(gait) + (length(motion.velocity) + std::abs(footing.speed_mps)) * tick_s,
                  footing.grounded ? footing.body : BodyId{}) {}

    Stride run() {
        if (ground_ != nullptr && is_thrown()) launch(motion_, footing_, walking_velocity());
        if (ground_ != nullptr && footing_.grounded) ride();
        make_room();
        if (footing_.grounded) {
            follow_ground();
            keep_footing();
        } else {
            fly();
        }
        return stride_;
    }

private:
    Vec2 velocity_of(const Contact& contact) const {
        return contact.collider->velocity_at(motion_.centre - contact.normal * gait_.radius_m);
    }

    // Moves as far as is clear, and leaves the rest in `move`.
    std::optional<Contact> advance(Vec2& move, const Collider* ignored = nullptr) {
        const auto contact = around_.cast(motion_.centre, move, ignored);
        const double fraction = contact ? contact->fraction : 1;
        motion_.centre += move * fraction;
        move = move * (1 - fraction);
        return contact;
    }

    bool is_thrown() const {
        const double was_mps = footing_.ground_velocity.y;
        return ground_->mobility == Mobility::loose && was_mps > throwing_mps &&
               ground_->velocity_at(footing_.point).y < was_mps - 1;
    }

    void ride() {
        Vec2 move = ground_->carry(footing_.point);
        if (const auto contact = advance(move, ground_)) {
            move = along_surface(move, contact->normal);
            advance(move, ground_);
        }
    }

    std::optional<Contact> deepest_overlap() const {
        std::optional<Contact> deepest;
        for (const Contact& contact : around_.contacts(motion_.centre, -0.001)) {
            if (!deepest || contact.depth_m > deepest->depth_m) deepest = contact;
        }
        return deepest;
    }

    // Gets out of what moved into him. The escape is itself swept, so it never buries him in something else.
    void make_room() {
        const Vec2 start = motion_.centre;
        for (int attempt = 0; attempt < most_deflections; ++attempt) {
            const double allowed_m = longest_escape_m - distance(start, motion_.centre);
            if (allowed_m <= 0) break;
            const auto overlap = deepest_overlap();
            if (!overlap) return;
            Vec2 move = overlap->normal * std::min(overlap->depth_m, allowed_m);
            if (const auto backing = advance(move, overlap->collider)) {
                const Vec2 sideways = along_surface(overlap->normal, backing->normal);
                const double relief = dot(sideways, sideways);
                if (relief < 0.05) break;  // Pressed squarely: there is no side to slip out of.
                move = sideways * std::min(length(move) / relief, gait_.snap_m / std::sqrt(relief));
                advance(move, overlap->collider);
            }
            if (!footing_.grounded) yield_to(*overlap);
        }
        if (const auto overlap = deepest_overlap()) {
            const Collider& pressing = *overlap->collider;
            const bool yields = pressing.mobility == Mobility::loose && !pressing.tramples;
            stride_.pinned = pressing.solidity != Solidity::one_way;
            stride_.crushed = stride_.pinned && overlap->depth_m > (yields ? loose_crushing_depth_m : crushing_depth_m);
        }
    }

    void yield_to(const Contact& contact) {
        const double closing = -dot(motion_.velocity - velocity_of(contact), contact.normal);
        if (closing <= 0) return;
        if (gait_.can_stand_on(contact.normal)) {
            land(contact);
        } else if (contact.normal.y < 0) {
            motion_.velocity += contact.normal * closing;
        }
    }

    void follow_ground() {
        const double heading = sign(footing_.speed_mps);
        Vec2 move = footing_.tangent() * (footing_.speed_mps * tick_s);
        for (int i = 0; i < most_deflections && move != Vec2{}; ++i) {
            const auto contact = advance(move);
            if (!contact) return;
            if (!gait_.can_stand_on(contact->normal)) {
                stride_.wall = {contact->collider->body, contact->normal, std::abs(footing_.speed_mps)};
                const double giving = dot(velocity_of(*contact) - footing_.ground_velocity, footing_.tangent());
                footing_.speed_mps = heading * std::clamp(giving * heading, 0.0, std::abs(footing_.speed_mps));
                return;
            }
            const Vec2 onward = turned_right(contact->normal) * heading;
            if (const double bend = dot(unit_or(move, onward), onward); gait_.rolls() && bend < smooth_bend_cosine) {
                footing_.speed_mps *= std::max(0.0, bend / smooth_bend_cosine);
            }
            move = onward * length(move);
        }
    }

    // The closest walkable contact, or else two steep faces that hold him between them.
    std::optional<Contact> support() const {
        const std::vector<Contact> contacts = around_.contacts(motion_.centre, touching_m);
        std::optional<Contact> closest;
        for (const Contact& contact : contacts) {
            if (gait_.can_stand_on(contact.normal) && (!closest || contact.depth_m > closest->depth_m))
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
        footing_.overhanging = !around_.ground_under(motion_.centre, ground_reach_m(gait_));
        if (!footing_.overhanging) {
            footing_.normal = support.normal;
        } else if (!footing_.grounded) {
            footing_.normal = up;
        }
        footing_.grounded = true;
        footing_.body = support.collider->body;
        footing_.material = support.collider->material;
        footing_.on_one_way = support.collider->solidity == Solidity::one_way;
        footing_.point = motion_.centre - support.normal * gait_.radius_m;
        const Vec2 carried = velocity_of(support);
        footing_.ground_velocity =
            length(carried) > hardest_throw_mps ? unit_or(carried, up) * hardest_throw_mps : carried;
    }

    Vec2 walking_velocity() const { return footing_.ground_velocity + footing_.tangent() * footing_.speed_mps; }

    // Whether following the ground ahead would take more than gravity can give: v² / r > g.
    bool flies_off() const {
        if (!gait_.rolls()) return false;
        const double heading = sign(footing_.speed_mps);
        const auto ahead = around_.probe(motion_.centre + footing_.tangent() * (heading * curve_piece_m),
                                         footing_.normal * (-2 * gait_.radius_m));
        const double bend = ahead ? cross(ahead->normal, footing_.normal) * heading : 1;
        return footing_.speed_mps * footing_.speed_mps * bend / curve_piece_m >
               gait_.rolls_under_mps2 * footing_.normal.y;
    }

    void keep_footing() {
        const bool on_a_hill = around_.ground_under(motion_.centre, ground_reach_m(gait_));
        const Vec2 before = motion_.centre;
        Vec2 drop = up * -(on_a_hill ? gait_.snap_m : ledge_grip_m);
        // A leaning wall beside him is slid down, or it would hold him a hair off the ground.
        if (const auto below = advance(drop); below && !gait_.can_stand_on(below->normal)) {
            drop = along_surface(drop, below->normal);
            advance(drop);
        }
        if (const auto ground = support(); ground && (motion_.centre.y > before.y - touching_m / 10 || !flies_off())) {
            stand_on(*ground);
            motion_.velocity = walking_velocity();
        } else {
            motion_.centre = before;
            launch(motion_, footing_, walking_velocity());
        }
    }

    void land(const Contact& ground) {
        const Vec2 relative = motion_.velocity - velocity_of(ground);
        stride_.landing = {ground.collider->body, ground.normal, -dot(relative, ground.normal)};
        stand_on(ground);
        footing_.speed_mps = gait_.rolls() ? dot(relative, footing_.tangent()) : relative.x;
        motion_.velocity = walking_velocity();
    }

    // A steep face takes away sideways speed only, so running at it can never become climbing it.
    Vec2 deflect_off_wall(Vec2 move, const Contact& wall) {
        const Vec2 normal = wall.normal;
        const double wall_vx = velocity_of(wall).x;
        const double closing = (wall_vx - motion_.velocity.x) * sign(normal.x);
        if (closing > 0) {
            stride_.wall = {wall.collider->body, normal, closing};
            const double leaning = normal.y > 0 ? -std::max(0.0, motion_.velocity.y) * normal.y / normal.x : 0;
            const bool pulls_away = wall_vx * normal.x < 0 && std::abs(wall_vx) > std::abs(motion_.velocity.x);
            if (!pulls_away) motion_.velocity.x = wall_vx + sign(leaning) * std::min(std::abs(leaning), closing);
        }
        const Vec2 slid = along_surface({move.x * normal.x < 0 ? 0 : move.x, move.y}, normal);
        return move.y > 0 ? Vec2{-move.y * normal.y / normal.x, move.y} : slid;
    }

    // Whether a small step aside would clear this ceiling.
    bool can_slip_past(Vec2 move, const Contact& ceiling) const {
        const Vec2 aside{sign(ceiling.normal.x) * gait_.corner_nudge_m, 0};
        return along_surface(move, ceiling.normal).y > 0 && !around_.cast(motion_.centre, aside) &&
               !around_.cast(motion_.centre + aside, up * gait_.radius_m);
    }

    Vec2 deflect_off_ceiling(Vec2 move, const Contact& ceiling) {
        const Vec2 slid = along_surface(move, ceiling.normal);
        if (can_slip_past(move, ceiling)) return unit_or(slid, {}) * length(move);
        const double closing = -dot(motion_.velocity - velocity_of(ceiling), ceiling.normal);
        if (closing > 0) motion_.velocity += ceiling.normal * closing;
        return slid;
    }

    void fly() {
        constexpr double ceiling_normal_y = -0.6;
        Vec2 move = motion_.velocity * tick_s;
        bool touched = false;
        for (int i = 0; i < most_deflections; ++i) {
            const auto contact = advance(move);
            if (!contact) break;
            if (gait_.can_stand_on(contact->normal)) return land(*contact);
            touched = true;
            move = contact->normal.y < ceiling_normal_y ? deflect_off_ceiling(move, *contact)
                                                        : deflect_off_wall(move, *contact);
        }
        if (!touched || motion_.velocity.y > 0) return;
        if (const auto wedge = support()) land(*wedge);
    }

    Motion& motion_;
    Footing& footing_;
    const Gait& gait_;
    const Collider* ground_;
    Surroundings around_;
    Stride stride_;
};

}  // namespace

Stride walk(Motion& motion, Footing& footing, const Gait& gait, const World& world) {
    return Walk(motion, footing, gait, world).run();
}

void launch(Motion& motion, Footing& footing, Vec2 velocity) {
    motion.velocity = velocity;
    footing = {};
}

bool drop_through(Motion& motion, Footing& footing, const Gait& gait, const World& world) {
    if (!footing.grounded || !footing.on_one_way) return false;
    // Once he is in deeper than the tolerance, the platform takes him to be passing through.
    constexpr double depth_m = 1.5 * Surroundings::one_way_tolerance_m;
    const Vec2 inward = unit_or(footing.point - motion.centre, -up);
    Vec2 sinking = inward * depth_m;
    const Surroundings below(world, gait, motion.centre + sinking, gait.snap_m, {});
    if (const auto wall = below.cast(motion.centre, sinking)) {
        // A wall that he is up against only turns him aside. Ground holds him.
        const Vec2 aside = along_surface(inward, wall->normal) + wall->normal * 0.02;
        if (gait.can_stand_on(wall->normal) || dot(aside, inward) < 0.25) return false;
        sinking = aside * (depth_m / dot(aside, inward));
        if (below.cast(motion.centre, sinking)) return false;
    }
    motion.centre += sinking;
    launch(motion, footing, {motion.velocity.x, std::min({motion.velocity.y, footing.ground_velocity.y, 0.0})});
    return true;
}

bool ground_ahead(const Motion& motion, const Footing& footing, int heading, const Gait& gait, const World& world) {
    const double reach_m = ground_reach_m(gait) + gait.radius_m;
    const Surroundings around(world, gait, motion.centre, reach_m + gait.radius_m, footing.body);
    // Two feelers, so that a crack is not taken for a ledge.
    const auto is_ground_at = [&](double radii) {
        return around.ground_under(motion.centre + footing.tangent() * (heading * gait.radius_m * radii), reach_m);
    };
    return is_ground_at(0.9) || is_ground_at(1.2);
}

}  // namespace fox
