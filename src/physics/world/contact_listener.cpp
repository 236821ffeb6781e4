#include "physics/world/contact_listener.hpp"

#include <algorithm>
#include <utility>

#include "physics/world/box2d_adapter.hpp"

namespace fox {
namespace {

constexpr double min_impact_mps = 2;
// A body that is deeper than this in a one-way platform came from below or from the side.
constexpr double one_way_depth_m = 0.1;

// A kinematic body pushes with unlimited force, so a body that it traps sinks into one side or the other. An overlap
// deeper than this counts as being squeezed.
constexpr double squeezed_depth_m = 0.06;

}  // namespace

void ContactListener::begin_step(std::span<const PhysicsWorld::HeroProxy> heroes) {
    heroes_ = heroes;
    impacts_.clear();
    squeezed_.clear();
    resting_before_ = std::exchange(resting_, {});
    touching_kinematic_.clear();
}

void ContactListener::end_step() {
    sort_unique(squeezed_);
    std::erase_if(squeezed_, [&](EntityId id) {
        return std::find(touching_kinematic_.begin(), touching_kinematic_.end(), id) == touching_kinematic_.end();
    });
}

void ContactListener::record_pressure(const Collider& body, const Collider& other, double depth_m) {
    if (body.body_type != BodyType::dynamic || other.body.is_hero()) return;
    if (other.body_type == BodyType::kinematic) touching_kinematic_.push_back(body.body.entity);
    if (depth_m > squeezed_depth_m) squeezed_.push_back(body.body.entity);
}

bool ContactListener::lets_through(const Collider& surface, const Collider& other, Vec2 normal, double depth_m) {
    if (surface.body.is_hero()) {
        const PhysicsWorld::HeroProxy& hero = heroes_[surface.body.part];
        // The proxy is solid only while the hero is supported. It never blocks the entity that he stands on, a body
        // that is not solid, or one that tramples.
        return !hero.is_supported || other.body.entity == hero.standing_on.entity ||
               other.body.entity == hero.passing_through || other.collision_mode != CollisionMode::solid ||
               other.tramples;
    }
    if (surface.collision_mode == CollisionMode::terrain_only) return other.body_type != BodyType::fixed;
    if (surface.collision_mode != CollisionMode::one_way) return false;
    if (other.body_type != BodyType::dynamic ||
        std::ranges::count(heroes_, other.body.entity, &PhysicsWorld::HeroProxy::carried) > 0)
        return true;
    // A body that has landed stays supported, however far a light plank is then pressed into it.
    const RestingPair pair{other.body, surface.body.whole()};
    const auto has = [&](const std::vector<RestingPair>& pairs) {
        return std::find(pairs.begin(), pairs.end(), pair) != pairs.end();
    };
    const bool is_resting = has(resting_) || has(resting_before_);
    const bool holds =
        is_resting ? normal.y > 0 : dot(normal, surface.shape.top_normal()) > 0.5 && depth_m < one_way_depth_m;
    if (holds && !has(resting_)) resting_.push_back(pair);
    return !holds;
}

void ContactListener::PreSolve(b2Contact* contact, const b2Manifold* previous) {
    const Collider& a = collider_of(*contact->GetFixtureA());
    const Collider& b = collider_of(*contact->GetFixtureB());
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    const int deepest = contact->GetManifold()->pointCount > 1 && manifold.separations[1] < manifold.separations[0];
    const Vec2 normal = from_box2d(manifold.normal);
    const double depth_m = -manifold.separations[deepest];
    if (lets_through(a, b, normal, depth_m) || lets_through(b, a, -normal, depth_m)) {
        contact->SetEnabled(false);
        return;
    }
    if (a.collision_mode == CollisionMode::terrain_only || b.collision_mode == CollisionMode::terrain_only) return;
    // Box2D measures this speed clockwise round each body, which is to the right along a belt's top.
    contact->SetTangentSpeed(static_cast<float>(normal.y > 0.5 ? a.belt_mps : normal.y < -0.5 ? b.belt_mps : 0));
    record_pressure(a, b, depth_m);
    record_pressure(b, a, depth_m);
    if (contact->GetManifold()->pointCount <= previous->pointCount) return;
    const b2Vec2 point = manifold.points[deepest];
    const b2Vec2 closing = contact->GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                           contact->GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point);
    if (const double speed = dot(from_box2d(closing), normal); speed > min_impact_mps) {
        impacts_.push_back({a.body, b.body, from_box2d(point), normal, speed});
    }
}

}  // namespace fox
