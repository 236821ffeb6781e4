#include "game/shots.hpp"

#include <queue>

#include "game/hero_health.hpp"
#include "game/tick_context.hpp"
#include "physics/swept_point.hpp"

namespace fox {
namespace {

// A shot that uses them all, deep in a sharp corner, waits there for the next tick.
constexpr int most_bounces = 16;
constexpr double quietest_bounce_mps = 2;

struct Punch {
    Blow::Cause cause;
    double impulse_ns;
    double full_speed_mps;  // A glancing or a spent shot gives less.
};

Punch punch_of(ShotKind kind, const Tuning& tuning) {
    if (kind == ShotKind::pellet) return {Blow::Cause::pellet, tuning.pellet.impulse_ns, tuning.pellet.speed_mps};
    if (kind == ShotKind::acorn) return {Blow::Cause::acorn, tuning.acorn.impulse_ns, tuning.acorn.speed_mps};
    return {Blow::Cause::cannon, tuning.machines.cannon_impulse_ns, tuning.acorn.speed_mps};
}

// Terrain never changes, so a shot bounces along it without regard to the others. Only hits on things are
// queued and taken in order of time: one of them may remove what a later one would have struck.
class Volley {
public:
    Volley(const Scene& scene, Vec2 hero_moved)
        : scene_(scene),
          shots_(scene.state.shots),
          hero_{.shape = scene.hero_shape(), .body = hero_body, .moved = hero_moved} {}

    void fly() {
        for (size_t index = 0; index < shots_.size(); ++index) {
            Shot& shot = shots_[index];
            if (shot.falls()) shot.velocity.y -= scene_.tuning.acorn.gravity_mps2 * tick_s;
            shot.moved = {};
            --shot.ticks_left;
            go_on({index, {shot.at, shot.velocity}, {}, 0});
        }
        while (!waiting_.empty()) {
            Leg leg = waiting_.top();
            waiting_.pop();
            if (!is_still_there(leg.hit.body) || strike(leg)) go_on(leg);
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

    bool is_still_there(BodyId body) const {
        if (body != hero_body) return scene_.world.collider(body) != nullptr;
        return scene_.state.hero_is_in_play() && scene_.state.hero.mercy_ticks == 0;
    }

    std::optional<PointHit> next_hit(const Leg& leg) {
        const Shot& shot = shots_[leg.shot];
        const auto hit = first_hit(scene_.world, leg.flight, scratch_, !shot.is_an_enemys());
        if ((shot.kind != ShotKind::cannon && !shot.is_an_enemys()) || !is_still_there(hero_body)) return hit;
        const auto on_hero = hit_on(hero_, leg.flight);
        return on_hero && (!hit || on_hero->elapsed < hit->elapsed) ? on_hero : hit;
    }

    void go_on(Leg leg) {
        while (leg.bounces < most_bounces) {
            const auto hit = next_hit(leg);
            if (!hit) {
                leg.flight.at += leg.flight.velocity * ((1 - leg.flight.elapsed) * tick_s);
                break;
            }
            leg.hit = *hit;
            if (hit->body.thing != no_thing) return waiting_.push(leg);
            if (!bounce(leg, false)) return;
        }
        Shot& shot = shots_[leg.shot];
        shot.moved = leg.flight.at - shot.at;
        shot.at = leg.flight.at;
        shot.velocity = leg.flight.velocity;
        if (shot.ticks_left <= 0) scene_.report({Event::Type::shot_faded, shot.at});
    }

    static double closing_mps(const Leg& leg) {
        return -dot(leg.flight.velocity - leg.hit.surface_velocity, leg.hit.normal);
    }

    // These three say whether the shot flies on.
    bool spend(const Leg& leg) {
        scene_.report({Event::Type::shot_spent, leg.hit.at, leg.hit.normal});
        shots_[leg.shot].ticks_left = 0;
        return false;
    }

    bool bounce(Leg& leg, bool ricochets) {
        Shot& shot = shots_[leg.shot];
        const ShotKind kind = shot.kind;
        const double was_going_mps = leg.flight.velocity.x;
        if (leg.hit.is_buried || shot.is_an_enemys() || (kind == ShotKind::pellet && !ricochets)) return spend(leg);
        if (kind == ShotKind::acorn && closing_mps(leg) > quietest_bounce_mps) {
            scene_.report({Event::Type::acorn_bounced, leg.hit.at, leg.hit.normal, closing_mps(leg)});
        }
        if (kind == ShotKind::cannon) {
            rebound_evenly(leg.flight, leg.hit);
        } else {
            rebound(leg.flight, leg.hit, kind == ShotKind::acorn && !ricochets ? scene_.tuning.acorn.bounce : 1);
        }
        if (was_going_mps * leg.flight.velocity.x < 0) shot.is_banked = true;
        ++leg.bounces;
        return true;
    }

    bool strike(Leg& leg) {
        const PointHit& hit = leg.hit;
        if (hit.body == hero_body) {
            hurt_hero(scene_, hit.at);
            return spend(leg);
        }
        const Punch punch = punch_of(shots_[leg.shot].kind, scene_.tuning);
        if (hit.mobility == Mobility::loose) {
            scene_.world.kick(
                hit.body, hit.normal * (-punch.impulse_ns * saturate(closing_mps(leg) / punch.full_speed_mps)), hit.at);
        }
        fox::strike(scene_, hit.body.thing,
                    {punch.cause, hit.at, unit_or(leg.flight.velocity, -hit.normal), 0, shots_[leg.shot].is_banked});
        if (!is_still_there(hit.body)) return spend(leg);
        return bounce(leg, scene_.level.objects[hit.body.thing].blueprint.ricochets);
    }

    const Scene& scene_;
    std::vector<Shot>& shots_;
    Collider hero_;
    std::priority_queue<Leg, std::vector<Leg>, std::greater<>> waiting_;
    std::vector<const Collider*> scratch_;
};

}  // namespace

void fly_shots(const Scene& scene, Vec2 hero_moved) {
    if (!scene.state.shots.empty()) Volley(scene, hero_moved).fly();
}

}  // namespace fox
