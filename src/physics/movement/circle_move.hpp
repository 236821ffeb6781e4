#pragma once

#include "physics/movement/nearby_colliders.hpp"

namespace fox {

// Returns how far below a walker's centre the ground can be.
double ground_reach_m(const GroundMovementSettings& settings);

// Moves one circle through one tick. It holds the steps that a walker and a ball share, and run() shows their order.
class CircleMove {
public:
    CircleMove(Motion& motion, GroundContact& ground, const GroundMovementSettings& settings,
               const PhysicsWorld& world);
    CircleMove(const CircleMove&) = delete;
    CircleMove& operator=(const CircleMove&) = delete;
    virtual ~CircleMove() = default;

    WalkResult run();

protected:
    using Contact = NearbyColliders::Contact;

    static constexpr int max_deflections = 6;
    static constexpr double contact_margin_m = 0.003;

    virtual void move_on_ground() = 0;
    // These decide what a surface is to the circle as it comes through the air.
    virtual bool lands_on(const Contact& surface) const = 0;
    virtual bool may_be_a_bump(const Contact& surface) const = 0;
    virtual void land(const Contact& surface) = 0;

    Vec2 velocity_of(const Contact& contact) const;
    Vec2 walking_velocity() const { return ground_.ground_velocity + ground_.tangent() * ground_.speed_mps; }
    // Moves the circle until it hits something, and leaves the unused part of the move in `move`.
    std::optional<Contact> advance(Vec2& move, const Collider* ignored = nullptr);
    // Returns the closest walkable contact. If there is none, two steep faces that form a V count as level ground.
    std::optional<Contact> find_support() const;
    // Records the contact in all but the ground's normal, which a walker and a ball choose differently.
    void rest_on(const Contact& support);
    // Reports the landing, and returns the circle's velocity relative to the surface.
    Vec2 report_landing(const Contact& surface);
    void stop_at_wall(const Contact& wall);
    // If the obstacle is low, this lifts the circle clear of it, makes it airborne and returns true.
    bool hop_over_bump(const Contact& obstacle, Vec2 velocity, Vec2 normal);

    Motion& motion() const { return motion_; }
    GroundContact& ground() const { return ground_; }
    const GroundMovementSettings& settings() const { return settings_; }
    const NearbyColliders& nearby() const { return nearby_; }

private:
    bool is_thrown() const;
    void move_with_ground();
    std::optional<Contact> deepest_overlap() const;
    void resolve_overlaps();
    void yield_to(const Contact& contact);
    Vec2 deflect_off_wall(Vec2 move, const Contact& wall);
    bool can_slip_past(Vec2 move, const Contact& ceiling) const;
    Vec2 deflect_off_ceiling(Vec2 move, const Contact& ceiling);
    void move_in_air();

    Motion& motion_;
    GroundContact& ground_;
    const GroundMovementSettings& settings_;
    const Collider* ground_collider_;
    NearbyColliders nearby_;
    WalkResult result_;
    bool has_slid_ = false;
};

}  // namespace fox
