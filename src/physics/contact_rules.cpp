#include "physics/contact_rules.hpp"

#include <utility>

#include "physics/box2d_shapes.hpp"
#include "physics/box2d_vectors.hpp"

namespace fox {
namespace {

constexpr double least_impact_mps = 2;
// A body that is deeper than this in a one-way platform came from below or from the side.
constexpr double one_way_depth_m = 0.1;

// A driven body has no limit to its force, so what it pins sinks into one side or the other.
constexpr double squeezed_depth_m = 0.06;

}  // namespace

void ContactRules::begin_step(const World::HeroStance& hero) {
    hero_ = hero;
    impacts_.clear();
    squeezed_.clear();
    caught_before_ = std::exchange(caught_, {});
    driven_against_.clear();
}

void ContactRules::end_step() {
    sort_unique(squeezed_);
    std::erase_if(squeezed_, [&](ThingId id) {
        return std::find(driven_against_.begin(), driven_against_.end(), id) == driven_against_.end();
    });
}

void ContactRules::note_pressure(const Collider& body, const Collider& other, double depth_m) {
    if (body.mobility != Mobility::loose || other.body == hero_body) return;
    if (other.mobility == Mobility::driven) driven_against_.push_back(body.body.thing);
    if (depth_m > squeezed_depth_m) squeezed_.push_back(body.body.thing);
}

bool ContactRules::lets_through(const Collider& surface, const Collider& other, Vec2 normal, double depth_m) {
    if (surface.body == hero_body) {
        return !hero_.braced || other.body.thing == hero_.standing_on.thing || other.solidity != Solidity::solid ||
               other.tramples;
    }
    if (surface.solidity != Solidity::one_way) return false;
    if (other.mobility != Mobility::loose) return true;
    // What has landed stays caught, however far a light plank is then pressed into it.
    const Catch pair{other.body, surface.body.whole()};
    const auto has = [&](const std::vector<Catch>& pairs) {
        return std::find(pairs.begin(), pairs.end(), pair) != pairs.end();
    };
    const bool is_caught = has(caught_) || has(caught_before_);
    const bool holds = is_caught ? normal.y > 0 : dot(normal, surface.shape.top()) > 0.5 && depth_m < one_way_depth_m;
    if (holds && !has(caught_)) caught_.push_back(pair);
    return !holds;
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* previous) {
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
    note_pressure(a, b, depth_m);
    note_pressure(b, a, depth_m);
    if (contact->GetManifold()->pointCount <= previous->pointCount) return;
    const b2Vec2 point = manifold.points[deepest];
    const b2Vec2 closing = contact->GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                           contact->GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point);
    if (const double speed = dot(from_box2d(closing), normal); speed > least_impact_mps) {
        impacts_.push_back({a.body, b.body, from_box2d(point), normal, speed});
    }
}

}  // namespace fox
