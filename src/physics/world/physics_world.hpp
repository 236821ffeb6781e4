#pragma once

#include <map>
#include <memory>
#include <span>

#include "physics/terrain/terrain.hpp"
#include "physics/world/body.hpp"

class b2Body;
class b2World;

namespace fox {

class ContactListener;

// A hard collision between two bodies during a step.
struct Impact {
    BodyId a;
    BodyId b;
    Vec2 at;
    Vec2 normal;  // This points from a to b.
    double speed_mps;
};

// A snapshot of the Box2D world for the debug overlay.
struct PhysicsDebugInfo {
    struct Body {
        Collider collider;
        Motion motion;
    };
    struct Contact {
        Vec2 at;
        Vec2 normal;
    };

    std::vector<Body> bodies;
    std::vector<Contact> contacts;
    std::vector<std::pair<Vec2, Vec2>> joints;  // Each pair holds a joint's two anchors.
    std::vector<int> chunks;
    int body_count = 0;
};

// The values from the tuning that the physics world needs.
struct PhysicsSettings {
    double gravity_mps2;
    double ground_friction;
    double top_speed_mps;
    double hero_radius_m;
};

// Owns the Box2D world, which the rules reach only through this class. It is a cache: GameState holds everything that
// is needed to rebuild it.
class PhysicsWorld {
public:
    PhysicsWorld(const Terrain& terrain, const PhysicsSettings& settings);
    PhysicsWorld(const PhysicsWorld&) = delete;
    PhysicsWorld& operator=(const PhysicsWorld&) = delete;
    ~PhysicsWorld();

    // Loads these terrain chunks into Box2D and unloads all others. The numbers must be in ascending order.
    void load_terrain(const std::vector<int>& chunks);
    void add(BodyId id, const BodySpec& spec, const Motion& motion);
    // Adds a joint. `home` is the object's centre in the level.
    void connect_bodies(EntityId entity, const JointSpec& joint, Vec2 home);
    void remove(EntityId entity);
    // Wakes the bodies in the area. Call it when their support may be about to move or vanish.
    void wake(const Bounds& area);

    Motion motion(BodyId id) const;
    double mass_kg(BodyId id) const;
    // Returns null for terrain, and for a body that is not in the world.
    const Collider* collider(BodyId id) const;

    // Makes a kinematic body reach `centre` by the end of the next step, pushing dynamic bodies out of its way.
    void move_kinematic(BodyId id, Vec2 centre);
    // Moves a shots_only body at once, as if it had moved during the last step.
    void set_position(BodyId id, Vec2 centre);
    void set_belt_speed(BodyId id, double speed_mps);
    void apply_force(BodyId id, Vec2 force_n, Vec2 at);
    void apply_impulse(BodyId id, Vec2 impulse_ns, Vec2 at);
    void add_spin(BodyId id, double change_radps);

    // Our own code moves the hero (see character_controller.hpp). Box2D holds a kinematic proxy circle in his place, so
    // that crates collide with him. The proxy is solid only while the ground, water or a wall supports him. In the open
    // air, dynamic bodies pass through the proxy, and the character controller moves him out of their way.
    struct HeroProxy {
        Vec2 centre;
        Vec2 ground_velocity;
        bool is_supported;
        BodyId standing_on;
        EntityId passing_through = no_entity;  // The proxy does not block this entity.
        EntityId carried = no_entity;          // One-way platforms do not catch this entity.
    };
    // There is one proxy for each player, in their order.
    void step(std::span<const HeroProxy> heroes);
    const std::vector<Impact>& impacts() const;
    // Returns the dynamic entities that a kinematic body was forcing into something else during the last step.
    const std::vector<EntityId>& squeezed() const;

    // Replaces the contents of `found` with the colliders in the area: bodies, and terrain whether or not it is loaded.
    // The pointers are valid until the world changes.
    void colliders_in(const Bounds& area, std::vector<const Collider*>& found) const;

    int body_count() const;
    PhysicsDebugInfo debug_info() const;

private:
    // A Box2D body with our own record of it.
    struct BodyEntry {
        b2Body* body = nullptr;  // This is null for a shots_only body, which Box2D does not hold.
        Collider collider;
        Shape local_shape;
        Vec2 destination;  // Where a kinematic body will be after the next step.
        double angle_rad = 0;
        SpatialIndex::Handle handle = 0;
    };
    static int key(BodyId id);
    const BodyEntry& entry_of(BodyId id) const { return bodies_.at(key(id)); }
    void update_collider(BodyEntry& entry, Vec2 centre, double angle_rad);
    void prepare_step(BodyEntry& entry) const;
    void set_hero_count(size_t count);

    const Terrain& terrain_;
    PhysicsSettings settings_;
    std::unique_ptr<ContactListener> contact_listener_;
    std::unique_ptr<b2World> box2d_;
    std::vector<b2Body*> hero_proxies_;
    b2Body* anchor_ = nullptr;  // The static body that holds the fixed end of joints.
    std::map<int, b2Body*> chunks_;
    std::map<int, BodyEntry> bodies_;
    SpatialIndex body_index_;
    mutable std::vector<int> scratch_;
};

}  // namespace fox
