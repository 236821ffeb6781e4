#pragma once

#include <map>
#include <memory>

#include "physics/body.hpp"
#include "physics/terrain.hpp"

class b2Body;
class b2World;

namespace fox {

class ContactRules;

// Two bodies that met during a step.
struct Impact {
    BodyId a;
    BodyId b;
    Vec2 at;
    Vec2 normal;  // From a to b.
    double speed_mps;
};

// What the overlay shows of Box2D.
struct Inspection {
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
    std::vector<std::pair<Vec2, Vec2>> joints;  // Their two anchors.
    std::vector<int> chunks;
    int body_count = 0;
};

struct WorldRules {
    double gravity_mps2;
    double ground_friction;
    double top_speed_mps;
    double hero_radius_m;
};

// The Box2D world, and the one place that talks to it. It is a cache: State holds all that is needed to rebuild it.
class World {
public:
    World(const Terrain& terrain, const WorldRules& rules);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Makes these, in ascending order, the chunks of terrain that Box2D holds.
    void load_terrain(const std::vector<int>& chunks);
    void add(BodyId id, const BodySpec& spec, const Motion& motion);
    // `home` is where the level has the thing's centre.
    void join(ThingId thing, const JointSpec& joint, Vec2 home);
    void remove(ThingId thing);
    // Wakes what is in the area, whose support may be about to go.
    void wake(const Bounds& area);

    Motion motion(BodyId id) const;
    double mass_kg(BodyId id) const;
    const Collider* collider(BodyId id) const;

    // A driven body arrives at `centre` by the end of the next step, pushing loose ones.
    void drive(BodyId id, Vec2 centre);
    // A target is simply there, as if it had moved during the last step.
    void put(BodyId id, Vec2 centre);
    void push(BodyId id, Vec2 force_n, Vec2 at);
    void kick(BodyId id, Vec2 impulse_ns, Vec2 at);
    void spin_up(BodyId id, double change_radps);

    // Loose bodies stop against the hero only while something backs him; in the open air they shoulder him aside.
    struct HeroStance {
        Vec2 centre;
        Vec2 ground_velocity;
        bool braced;
        BodyId standing_on;
    };
    void step(const HeroStance& hero);
    const std::vector<Impact>& impacts() const;
    // The loose things that a driven body was forcing into something else.
    const std::vector<ThingId>& squeezed() const;

    // Replaces `found` with the terrain, loaded or not, and the bodies in the area. They last until the world changes.
    void colliders_in(const Bounds& area, std::vector<const Collider*>& found) const;

    int body_count() const;
    Inspection inspect() const;

private:
    struct Slot {
        b2Body* body = nullptr;
        Collider collider;
        Shape local;
        Vec2 destination;
        double angle_rad = 0;
        SpatialIndex::Handle handle = 0;
    };
    static int key(BodyId id);
    const Slot& slot(BodyId id) const { return slots_.at(key(id)); }
    void follow(Slot& slot, Vec2 centre, double angle_rad);
    void prepare(Slot& slot) const;

    const Terrain& terrain_;
    WorldRules rules_;
    std::unique_ptr<ContactRules> contact_rules_;
    std::unique_ptr<b2World> box2d_;
    b2Body* hero_ = nullptr;
    b2Body* anchor_ = nullptr;  // Joints hang on it.
    std::map<int, b2Body*> chunks_;
    std::map<int, Slot> slots_;
    SpatialIndex slot_index_;
    mutable std::vector<int> scratch_;
};

}  // namespace fox
