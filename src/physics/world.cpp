#include "physics/world.hpp"

#include <cassert>

#include "physics/box2d_shapes.hpp"
#include "physics/box2d_vectors.hpp"
#include "physics/contact_rules.hpp"

namespace fox {
namespace {

// Box2D takes the root of two frictions multiplied, so a crate keeps a fifth of its grip.
constexpr double ice_friction_share = 0.04;
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr int parts_per_thing = 256;
// His stand-in is smaller than he is, so that what he walks up to never feels it.
constexpr double hero_inset_m = 0.03;
// Faster than this, a body could cross the skin of another loose one in a tick, so it is swept against those too.
constexpr double bullet_mps = 1.5;

constexpr Collider hero_collider{.shape = {}, .body = hero_body, .mobility = Mobility::driven};

b2BodyType box2d_type(const BodySpec& spec) {
    if (spec.mobility == Mobility::fixed) return b2_staticBody;
    return spec.mobility == Mobility::driven ? b2_kinematicBody : b2_dynamicBody;
}

}  // namespace

World::World(const Terrain& terrain, const WorldRules& rules)
    : terrain_(terrain),
      rules_(rules),
      contact_rules_(std::make_unique<ContactRules>()),
      box2d_(std::make_unique<b2World>(to_box2d(up * -rules.gravity_mps2))) {
    box2d_->SetContactListener(contact_rules_.get());
    b2BodyDef definition;
    anchor_ = box2d_->CreateBody(&definition);
    definition.type = b2_kinematicBody;
    definition.allowSleep = false;
    hero_ = box2d_->CreateBody(&definition);
    add_fixture(*hero_, {.shape = Shape::circle(rules.hero_radius_m - hero_inset_m), .friction = 0}, hero_collider);
}

World::~World() = default;

int World::key(BodyId id) {
    assert(id.is_thing() && id.part < parts_per_thing);
    return id.thing * parts_per_thing + id.part;
}

void World::load_terrain(const std::vector<int>& chunks) {
    std::erase_if(chunks_, [&](const auto& loaded) {
        const bool leaves = !std::binary_search(chunks.begin(), chunks.end(), loaded.first);
        if (leaves) box2d_->DestroyBody(loaded.second);
        return leaves;
    });
    for (const int number : chunks) {
        if (chunks_.contains(number)) continue;
        const b2BodyDef definition;
        b2Body* body = chunks_[number] = box2d_->CreateBody(&definition);
        for (const Edge& edge : terrain_.chunk(number))
            add_edge(*body, edge, rules_.ground_friction * (edge.material() == Material::ice ? ice_friction_share : 1));
    }
}

void World::add(BodyId id, const BodySpec& spec, const Motion& motion) {
    Slot& slot = slots_[key(id)];
    slot.local = spec.shape;
    slot.destination = motion.centre;
    slot.angle_rad = motion.angle_rad;
    slot.collider = {
        spec.shape.placed(motion.centre, motion.angle_rad), id, spec.solidity, spec.mobility, {}, 0, spec.tramples};
    slot.handle = slot_index_.insert(key(id), slot.collider.shape.bounds());
    if (spec.solidity == Solidity::target) return;

    b2BodyDef definition;
    definition.type = box2d_type(spec);
    definition.position = to_box2d(motion.centre);
    definition.angle = static_cast<float>(motion.angle_rad);
    definition.linearVelocity = to_box2d(motion.velocity);
    definition.angularVelocity = static_cast<float>(motion.spin_radps);
    definition.awake = motion.awake;
    definition.linearDamping = static_cast<float>(spec.drag_per_s);
    definition.angularDamping = static_cast<float>(spec.spin_drag_per_s);
    slot.body = box2d_->CreateBody(&definition);
    add_fixture(*slot.body, spec, slot.collider);
}

void World::join(ThingId thing, const JointSpec& joint, Vec2 home) {
    b2Body& b = *slot({thing, joint.b}).body;
    if (joint.a == JointSpec::fixed) return add_joint(*anchor_, home + joint.anchor_a, b, joint);
    add_joint(*slot({thing, joint.a}).body, joint.anchor_a, b, joint);
}

void World::remove(ThingId thing) {
    auto part = slots_.lower_bound(key(main_body(thing)));
    while (part != slots_.end() && part->second.collider.body.thing == thing) {
        if (part->second.body != nullptr) box2d_->DestroyBody(part->second.body);
        slot_index_.erase(part->second.handle);
        part = slots_.erase(part);
    }
}

void World::wake(const Bounds& area) {
    for (const int found : slot_index_.find(area)) {
        const Slot& near = slots_.at(found);
        if (near.body != nullptr && near.collider.shape.bounds().overlaps(area)) near.body->SetAwake(true);
    }
}

Motion World::motion(BodyId id) const {
    const Slot& found = slot(id);
    if (found.collider.mobility != Mobility::loose) {
        return {found.collider.shape.centre, found.collider.moved / tick_s, found.angle_rad, 0, true};
    }
    const b2Body& body = *found.body;
    return {from_box2d(body.GetPosition()), from_box2d(body.GetLinearVelocity()), body.GetAngle(),
            body.GetAngularVelocity(), body.IsAwake()};
}

double World::mass_kg(BodyId id) const {
    return slot(id).body->GetMass();
}

const Collider* World::collider(BodyId id) const {
    if (!id.is_thing()) return nullptr;
    const auto found = slots_.find(key(id));
    return found == slots_.end() ? nullptr : &found->second.collider;
}

void World::drive(BodyId id, Vec2 centre) {
    slots_.at(key(id)).destination = centre;
}

void World::put(BodyId id, Vec2 centre) {
    Slot& target = slots_.at(key(id));
    assert(target.body == nullptr);
    follow(target, centre, target.angle_rad);
}

void World::push(BodyId id, Vec2 force_n, Vec2 at) {
    slot(id).body->ApplyForce(to_box2d(force_n), to_box2d(at), true);
}

void World::kick(BodyId id, Vec2 impulse_ns, Vec2 at) {
    slot(id).body->ApplyLinearImpulse(to_box2d(impulse_ns), to_box2d(at), true);
}

void World::spin_up(BodyId id, double change_radps) {
    b2Body& body = *slot(id).body;
    body.SetAngularVelocity(body.GetAngularVelocity() + static_cast<float>(change_radps));
}

void World::follow(Slot& slot, Vec2 centre, double angle_rad) {
    Collider& collider = slot.collider;
    collider.moved = centre - collider.shape.centre;
    collider.turned_rad = angle_rad - slot.angle_rad;
    if (collider.moved == Vec2{} && collider.turned_rad == 0) return;
    slot.angle_rad = angle_rad;
    collider.shape = slot.local.placed(centre, angle_rad);
    const Bounds now = collider.shape.bounds();
    slot_index_.move(slot.handle, now.with(now.moved(-collider.moved)), collider.moved);
}

void World::prepare(Slot& slot) const {
    b2Body& body = *slot.body;
    if (slot.collider.mobility == Mobility::driven) {
        // Steering from where Box2D has it keeps the rounding of floats from adding up.
        const bool still = slot.destination == slot.collider.shape.centre;
        const Vec2 move = still ? Vec2{} : slot.destination - from_box2d(body.GetPosition());
        body.SetLinearVelocity(to_box2d(move / tick_s));
    } else if (body.IsAwake()) {
        const Vec2 velocity = from_box2d(body.GetLinearVelocity());
        const double speed = length(velocity);
        if (speed > rules_.top_speed_mps) body.SetLinearVelocity(to_box2d(velocity * (rules_.top_speed_mps / speed)));
        body.SetBullet(speed > bullet_mps);
    }
}

void World::step(const HeroStance& hero) {
    hero_->SetTransform(to_box2d(hero.centre), 0);
    hero_->SetLinearVelocity(to_box2d(hero.ground_velocity));
    contact_rules_->begin_step(hero);
    for (auto& [key, slot] : slots_) {
        if (slot.body != nullptr) prepare(slot);
    }
    box2d_->Step(static_cast<float>(tick_s), velocity_iterations, position_iterations);
    contact_rules_->end_step();
    for (auto& [key, slot] : slots_) {
        if (slot.body == nullptr) continue;
        if (slot.collider.mobility == Mobility::loose) {
            follow(slot, from_box2d(slot.body->GetPosition()), slot.body->GetAngle());
        } else {
            follow(slot, slot.destination, slot.angle_rad);
        }
    }
}

const std::vector<Impact>& World::impacts() const {
    return contact_rules_->impacts();
}

const std::vector<ThingId>& World::squeezed() const {
    return contact_rules_->squeezed();
}

void World::colliders_in(const Bounds& area, std::vector<const Collider*>& found) const {
    found.clear();
    terrain_.edge_index().find(area, scratch_);
    for (const int edge : scratch_) found.push_back(&terrain_.edges()[edge].collider);
    slot_index_.find(area, scratch_);
    for (const int body : scratch_) found.push_back(&slots_.at(body).collider);
}

int World::body_count() const {
    return box2d_->GetBodyCount();
}

Inspection World::inspect() const {
    Inspection seen;
    seen.body_count = body_count();
    for (const auto& [number, body] : chunks_) seen.chunks.push_back(number);
    for (const auto& [key, slot] : slots_) seen.bodies.push_back({slot.collider, motion(slot.collider.body)});
    for (const b2Contact* contact = box2d_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (!contact->IsTouching() || !contact->IsEnabled()) continue;
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        for (int i = 0; i < contact->GetManifold()->pointCount; ++i) {
            seen.contacts.push_back({from_box2d(manifold.points[i]), from_box2d(manifold.normal)});
        }
    }
    for (b2Joint* joint = box2d_->GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        seen.joints.push_back({from_box2d(joint->GetAnchorA()), from_box2d(joint->GetAnchorB())});
    }
    return seen;
}

}  // namespace fox
