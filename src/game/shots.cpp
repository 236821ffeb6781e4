#include "game/shots.hpp"

#include <queue>

#include "game/tick_context.hpp"
#include "physics/swept_point.hpp"

namespace fox {
namespace {

// A shot that uses them all, deep in a sharp corner, waits there for the next tick.
constexpr int most_bounces = 16;
constexpr double quietest_bounce_mps = 2;

// Terrain never changes, so a shot bounces along it without regard to the others. Only hits on things are
// queued and taken in order of time: one of them may remove what a later one would have struck.
class Volley {
public:
    explicit Volley(const Scene& scene) : scene_(scene), shots_(scene.state.shots) {}

    void fly() {
        for (size_t index = 0; index < shots_.size(); ++index) {
            Shot& shot = shots_[index];
            if (shot.kind == ShotKind::acorn) shot.velocity.y -= scene_.tuning.acorn.gravity_mps2 * tick_s;
            shot.moved = {};
            --shot.ticks_left;
            go_on({index, {shot.at, shot.velocity}, {}, 0});
        }
        while (!waiting_.empty()) {
            Leg leg = waiting_.top();
            waiting_.pop();
            if (scene_.state.find_live(leg.hit.body.thing) == nullptr || strike(leg)) go_on(leg);
        }
        std::erase_if(shots_, [](const Shot& shot) { return shot.ticks_left <= 0; });
    }

private:
    struct Leg {
        size_t shot;
        Flight flight;
        PointHit hit;
        int bounces;

        bool operator>(const Leg& other) const {
            return std::tie(hit.elapsed, shot) > std::tie(other.hit.elapsed, other.shot);
        }
    };

    void go_on(Leg leg) {
        while (leg.bounces < most_bounces) {
            const auto hit = first_hit(scene_.world, leg.flight, scratch_);
            if (!hit) {
                leg.flight.at += leg.flight.velocity * ((1 - leg.flight.elapsed) * tick_s);
                break;
            }
            leg.hit = *hit;
            if (hit->body.is_thing()) return waiting_.push(leg);
            if (!bounce(leg)) return;
        }
        Shot& shot = shots_[leg.shot];
        shot.moved = leg.flight.at - shot.at;
        shot.at = leg.flight.at;
        shot.velocity = leg.flight.velocity;
        if (shot.ticks_left <= 0) scene_.report({Event::Type::shot_faded, shot.at});
    }

    // These two say whether the shot flies on.
    bool bounce(Leg& leg) {
        Shot& shot = shots_[leg.shot];
        const PointHit& hit = leg.hit;
        const double speed = -dot(leg.flight.velocity - hit.surface_velocity, hit.normal);
        if (shot.kind == ShotKind::pellet) {
            scene_.report({Event::Type::pellet_hit, hit.at, hit.normal, speed});
            shot.ticks_left = 0;
            return false;
        }
        if (speed > quietest_bounce_mps) scene_.report({Event::Type::acorn_bounced, hit.at, hit.normal, speed});
        rebound(leg.flight, hit, scene_.tuning.acorn.bounce);
        ++leg.bounces;
        return true;
    }

    bool strike(Leg& leg) {
        Shot& shot = shots_[leg.shot];
        const bool is_pellet = shot.kind == ShotKind::pellet;
        const Vec2 heading = unit_or(leg.flight.velocity, -leg.hit.normal);
        if (leg.hit.mobility == Mobility::loose) {
            const Tuning& tuning = scene_.tuning;
            const double full_speed = is_pellet ? tuning.pellet.speed_mps : tuning.acorn.speed_mps;
            const double force =
                saturate(-dot(leg.flight.velocity - leg.hit.surface_velocity, leg.hit.normal) / full_speed);
            const double impulse_ns = (is_pellet ? tuning.pellet.impulse_ns : tuning.acorn.impulse_ns) * force;
            scene_.world.kick(leg.hit.body, -leg.hit.normal * impulse_ns, leg.hit.at);
        }
        Thing& thing = *scene_.state.find_live(leg.hit.body.thing);
        TickContext(scene_, thing).strike({is_pellet ? Blow::Cause::pellet : Blow::Cause::acorn, leg.hit.at, heading});
        if (thing.removed) shot.ticks_left = 0;
        return !thing.removed && bounce(leg);
    }

    const Scene& scene_;
    std::vector<Shot>& shots_;
    std::priority_queue<Leg, std::vector<Leg>, std::greater<>> waiting_;
    std::vector<const Collider*> scratch_;
};

}  // namespace

void fly_shots(const Scene& scene) {
    if (!scene.state.shots.empty()) Volley(scene).fly();
}

}  // namespace fox
