#include "physics/world/physics_world.hpp"

#include <array>
#include <cassert>

#include "physics/world/box2d_adapter.hpp"
#include "physics/world/box2d_trigonometry.hpp"
#include "physics/world/contact_listener.hpp"

namespace fox {
namespace {

// Box2D combines two frictions as sqrt(a * b), so a crate on ice keeps sqrt(0.04), a fifth, of its grip.
constexpr double ice_friction_share = 0.04;
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr int parts_per_entity = 256;
// The proxy is this much smaller than the hero, so that it does not touch a body that he walks up to.
constexpr double proxy_inset_m = 0.03;
// A faster body could cross another dynamic body's collision margin in one tick, so Box2D treats it as a bullet and
// sweeps it against dynamic bodies too.
constexpr double bullet_mps = 1.5;

constexpr std::array hero_colliders{Collider{.shape = {}, .body = hero_body(0), .body_type = BodyType::kinematic},
                                    Collider{.shape = {}, .body = hero_body(1), .body_type = BodyType::kinematic}};

b2BodyType box2d_type(const BodySpec& spec) {
    if (spec.body_type == BodyType::fixed) return b2_staticBody;
    return spec.body_type == BodyType::kinematic ? b2_kinematicBody : b2_dynamicBody;
}

}  // namespace

PhysicsWorld::PhysicsWorld(const Terrain& terrain, const PhysicsSettings& settings)
    : terrain_(terrain),
      settings_(settings),
      contact_listener_(std::make_unique<ContactListener>()),
      box2d_(std::make_unique<b2World>(to_box2d(up * -settings.gravity_mps2))) {
    link_box2d_trigonometry();
    box2d_->SetContactListener(contact_listener_.get());
    const b2BodyDef definition;
    anchor_ = box2d_->CreateBody(&definition);
    set_hero_count(1);
}

void PhysicsWorld::set_hero_count(size_t count) {
    for (; hero_proxies_.size() > count; hero_proxies_.pop_back()) box2d_->DestroyBody(hero_proxies_.back());
    while (hero_proxies_.size() < count) {
        b2BodyDef definition;
        definition.type = b2_kinematicBody;
        definition.allowSleep = false;
        b2Body* proxy = box2d_->CreateBody(&definition);
        add_fixture(*proxy, {.shape = Shape::circle(settings_.hero_radius_m - proxy_inset_m), .friction = 0},
                    hero_colliders.at(hero_proxies_.size()));
        hero_proxies_.push_back(proxy);
    }
}

PhysicsWorld::~PhysicsWorld() = default;

int PhysicsWorld::key(BodyId id) {
    assert(id.is_entity() && id.part < parts_per_entity);
    return id.entity * parts_per_entity + id.part;
}

void PhysicsWorld::load_terrain(const std::vector<int>& chunks) {
    std::erase_if(chunks_, [&](const auto& loaded) {
        const bool leaves = !std::binary_search(chunks.begin(), chunks.end(), loaded.first);
        if (leaves) box2d_->DestroyBody(loaded.second);
        return leaves;
    });
    for (const int number : chunks) {
        if (chunks_.contains(number)) continue;
        const b2BodyDef definition;
        b2Body* body = chunks_[number] = box2d_->CreateBody(&definition);
        for (const TerrainEdge& edge : terrain_.chunk(number))
            add_edge(*body, edge,
                     settings_.ground_friction * (edge.material() == Material::ice ? ice_friction_share : 1));
    }
}

void PhysicsWorld::add(BodyId id, const BodySpec& spec, const Motion& motion) {
    BodyEntry& entry = bodies_[key(id)];
    entry.local_shape = spec.shape;
    entry.destination = motion.centre;
    entry.angle_rad = motion.angle_rad;
    entry.collider = {spec.shape.transformed(motion.centre, motion.angle_rad),
                      id,
                      spec.collision_mode,
                      spec.body_type,
                      {},
                      0,
                      spec.tramples};
    entry.handle = body_index_.insert(key(id), entry.collider.shape.bounds());
    if (spec.collision_mode == CollisionMode::shots_only) return;

    b2BodyDef definition;
    definition.type = box2d_type(spec);
    definition.position = to_box2d(motion.centre);
    definition.angle = static_cast<float>(motion.angle_rad);
    definition.linearVelocity = to_box2d(motion.velocity);
    definition.angularVelocity = static_cast<float>(motion.spin_radps);
    definition.awake = motion.awake;
    definition.linearDamping = static_cast<float>(spec.drag_per_s);
    definition.angularDamping = static_cast<float>(spec.spin_drag_per_s);
    entry.body = box2d_->CreateBody(&definition);
    add_fixture(*entry.body, spec, entry.collider);
}

void PhysicsWorld::connect_bodies(EntityId entity, const JointSpec& joint, Vec2 home) {
    b2Body& b = *entry_of({entity, joint.b}).body;
    if (joint.a == JointSpec::fixed) return add_joint(*anchor_, home + joint.anchor_a, b, joint);
    add_joint(*entry_of({entity, joint.a}).body, joint.anchor_a, b, joint);
}

void PhysicsWorld::remove(EntityId entity) {
    auto part = bodies_.lower_bound(key(main_body(entity)));
    while (part != bodies_.end() && part->second.collider.body.entity == entity) {
        if (part->second.body != nullptr) box2d_->DestroyBody(part->second.body);
        body_index_.erase(part->second.handle);
        part = bodies_.erase(part);
    }
}

void PhysicsWorld::wake(const Bounds& area) {
    for (const int found : body_index_.find(area)) {
        const BodyEntry& near = bodies_.at(found);
        if (near.body != nullptr && near.collider.shape.bounds().overlaps(area)) near.body->SetAwake(true);
    }
}

Motion PhysicsWorld::motion(BodyId id) const {
    const BodyEntry& found = entry_of(id);
    if (found.collider.body_type != BodyType::dynamic) {
        return {found.collider.shape.centre, found.collider.moved / tick_s, found.angle_rad, 0, true};
    }
    const b2Body& body = *found.body;
    return {from_box2d(body.GetPosition()), from_box2d(body.GetLinearVelocity()), body.GetAngle(),
            body.GetAngularVelocity(), body.IsAwake()};
}

double PhysicsWorld::mass_kg(BodyId id) const {
    return entry_of(id).body->GetMass();
}

const Collider* PhysicsWorld::collider(BodyId id) const {
    if (!id.is_entity()) return nullptr;
    const auto found = bodies_.find(key(id));
    return found == bodies_.end() ? nullptr : &found->second.collider;
}

void PhysicsWorld::move_kinematic(BodyId id, Vec2 centre) {
    bodies_.at(key(id)).destination = centre;
}

void PhysicsWorld::set_position(BodyId id, Vec2 centre) {
    BodyEntry& target = bodies_.at(key(id));
    assert(target.body == nullptr);
    update_collider(target, centre, target.angle_rad);
}

void PhysicsWorld::set_belt_speed(BodyId id, double speed_mps) {
    Collider& belt = bodies_.at(key(id)).collider;
    if (std::exchange(belt.belt_mps, speed_mps) != speed_mps) wake(belt.shape.bounds().grown(0.1));
}

void PhysicsWorld::apply_force(BodyId id, Vec2 force_n, Vec2 at) {
    entry_of(id).body->ApplyForce(to_box2d(force_n), to_box2d(at), true);
}

void PhysicsWorld::apply_impulse(BodyId id, Vec2 impulse_ns, Vec2 at) {
    entry_of(id).body->ApplyLinearImpulse(to_box2d(impulse_ns), to_box2d(at), true);
}

void PhysicsWorld::add_spin(BodyId id, double change_radps) {
    b2Body& body = *entry_of(id).body;
    body.SetAngularVelocity(body.GetAngularVelocity() + static_cast<float>(change_radps));
}

void PhysicsWorld::update_collider(BodyEntry& entry, Vec2 centre, double angle_rad) {
    Collider& collider = entry.collider;
    collider.moved = centre - collider.shape.centre;
    collider.turned_rad = angle_rad - entry.angle_rad;
    if (collider.moved == Vec2{} && collider.turned_rad == 0) return;
    entry.angle_rad = angle_rad;
    collider.shape = entry.local_shape.transformed(centre, angle_rad);
    const Bounds now = collider.shape.bounds();
    body_index_.move(entry.handle, now.with(now.moved(-collider.moved)), collider.moved);
}

void PhysicsWorld::prepare_step(BodyEntry& entry) const {
    b2Body& body = *entry.body;
    if (entry.collider.body_type == BodyType::kinematic) {
        // Measure the move from Box2D's own position, so that float rounding errors do not add up.
        const bool still = entry.destination == entry.collider.shape.centre;
        const Vec2 move = still ? Vec2{} : entry.destination - from_box2d(body.GetPosition());
        body.SetLinearVelocity(to_box2d(move / tick_s));
    } else if (body.IsAwake()) {
        const Vec2 velocity = from_box2d(body.GetLinearVelocity());
        const double speed = length(velocity);
        if (speed > settings_.top_speed_mps)
            body.SetLinearVelocity(to_box2d(velocity * (settings_.top_speed_mps / speed)));
        body.SetBullet(speed > bullet_mps && entry.collider.collision_mode != CollisionMode::terrain_only);
    }
}

void PhysicsWorld::step(std::span<const HeroProxy> heroes) {
    set_hero_count(heroes.size());
    for (size_t player = 0; player < heroes.size(); ++player) {
        hero_proxies_[player]->SetTransform(to_box2d(heroes[player].centre), 0);
        hero_proxies_[player]->SetLinearVelocity(to_box2d(heroes[player].ground_velocity));
    }
    contact_listener_->begin_step(heroes);
    for (auto& [key, entry] : bodies_) {
        if (entry.body != nullptr) prepare_step(entry);
    }
    box2d_->Step(static_cast<float>(tick_s), velocity_iterations, position_iterations);
    contact_listener_->end_step();
    for (auto& [key, entry] : bodies_) {
        if (entry.body == nullptr) continue;
        if (entry.collider.body_type == BodyType::dynamic) {
            update_collider(entry, from_box2d(entry.body->GetPosition()), entry.body->GetAngle());
        } else {
            update_collider(entry, entry.destination, entry.angle_rad);
        }
    }
}

const std::vector<Impact>& PhysicsWorld::impacts() const {
    return contact_listener_->impacts();
}

const std::vector<EntityId>& PhysicsWorld::squeezed() const {
    return contact_listener_->squeezed();
}

void PhysicsWorld::colliders_in(const Bounds& area, std::vector<const Collider*>& found) const {
    found.clear();
    terrain_.edge_index().find(area, scratch_);
    for (const int edge : scratch_) found.push_back(&terrain_.edges()[edge].collider);
    body_index_.find(area, scratch_);
    for (const int body : scratch_) found.push_back(&bodies_.at(body).collider);
}

int PhysicsWorld::body_count() const {
    return box2d_->GetBodyCount();
}

PhysicsDebugInfo PhysicsWorld::debug_info() const {
    PhysicsDebugInfo info;
    info.body_count = body_count();
    for (const auto& [number, body] : chunks_) info.chunks.push_back(number);
    for (const auto& [key, entry] : bodies_) info.bodies.push_back({entry.collider, motion(entry.collider.body)});
    for (const b2Contact* contact = box2d_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (!contact->IsTouching() || !contact->IsEnabled()) continue;
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        for (int i = 0; i < contact->GetManifold()->pointCount; ++i) {
            info.contacts.push_back({from_box2d(manifold.points[i]), from_box2d(manifold.normal)});
        }
    }
    for (b2Joint* joint = box2d_->GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        info.joints.push_back({from_box2d(joint->GetAnchorA()), from_box2d(joint->GetAnchorB())});
    }
    return info;
}

}  // namespace fox
