#include "game/sim/shots.hpp"

#include <queue>

#include "game/entities/entity_context.hpp"
#include "game/hero/hero.hpp"
#include "game/sim/game_context.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

// The limit for one tick. A shot that reaches it, deep in a sharp corner, waits there for the next tick.
constexpr int max_bounces = 16;
constexpr double quietest_bounce_mps = 2;

// Moves all shots through one tick. Terrain never changes, so each shot bounces off it independently. Hits on entities
// are queued and handled in order of time, because one may remove what a later shot would have hit.
class ShotMover {
public:
    ShotMover(const GameContext& context, std::span<const Vec2> heroes_moved)
        : context_(context), shots_(context.game.shots) {
        context.for_each_hero([&](const GameContext& each) {
            const int player = each.hero.player;
            heroes_.push_back({.shape = each.hero_shape(), .body = hero_body(player), .moved = heroes_moved[player]});
        });
    }

    void move_all() {
        for (size_t index = 0; index < shots_.size(); ++index) {
            Shot& shot = shots_[index];
            if (shot.type->falls) shot.velocity.y -= context_.tuning.acorn.gravity_mps2 * tick_s;
            shot.moved = {};
            --shot.ticks_left;
            continue_flight({index, {shot.at, shot.velocity}, {}, 0});
        }
        while (!pending_hits_.empty()) {
            Leg leg = pending_hits_.top();
            pending_hits_.pop();
            if (!is_still_there(leg.hit.body) || hit_body(leg)) continue_flight(leg);
        }
        std::erase_if(shots_, [](const Shot& shot) { return shot.ticks_left <= 0; });
    }

private:
    // One straight part of a shot's flight, and the hit that ends it.
    struct Leg {
        size_t shot;
        MovingPoint flight;
        PointHit hit;
        int bounces;

        bool operator>(const Leg& other) const {
            return std::tie(hit.elapsed, shot) > std::tie(other.hit.elapsed, other.shot);
        }
    };

    bool is_still_there(BodyId body) const {
        if (!body.is_hero()) return context_.world.collider(body) != nullptr;
        const Hero& hero = context_.game.hero_of(body.part);
        return context_.game.is_in_play(hero) && hero.invulnerable_ticks == 0;
    }

    std::optional<PointHit> next_hit(const Leg& leg) {
        const Shot& shot = shots_[leg.shot];
        auto hit = first_hit(context_.world, leg.flight, scratch_, shot.type->hits_enemies);
        if (!shot.type->hurts_hero) return hit;
        for (const Collider& hero : heroes_) {
            const auto on_hero = is_still_there(hero.body) ? sweep_point(hero, leg.flight) : std::nullopt;
            if (on_hero && (!hit || on_hero->elapsed < hit->elapsed)) hit = on_hero;
        }
        return hit;
    }

    void continue_flight(Leg leg) {
        while (leg.bounces < max_bounces) {
            const auto hit = next_hit(leg);
            if (!hit) {
                leg.flight.at += leg.flight.velocity * ((1 - leg.flight.elapsed) * tick_s);
                break;
            }
            leg.hit = *hit;
            if (hit->body.entity != no_entity) return pending_hits_.push(leg);
            if (!bounce(leg, false)) return;
        }
        Shot& shot = shots_[leg.shot];
        shot.moved = leg.flight.at - shot.at;
        shot.at = leg.flight.at;
        shot.velocity = leg.flight.velocity;
        if (shot.ticks_left <= 0) context_.report({events::shot_faded, shot.at});
    }

    static double closing_mps(const Leg& leg) {
        return -dot(leg.flight.velocity - leg.hit.surface_velocity, leg.hit.normal);
    }

    // These three functions return whether the shot keeps flying.
    bool end_shot(const Leg& leg) {
        context_.report({events::shot_spent, leg.hit.at, leg.hit.normal});
        shots_[leg.shot].ticks_left = 0;
        return false;
    }

    bool bounce(Leg& leg, bool ricochets) {
        Shot& shot = shots_[leg.shot];
        using enum ShotType::Bounce;
        const ShotType::Bounce bounce = shot.type->bounce;
        const double was_going_mps = leg.flight.velocity.x;
        if (leg.hit.is_buried || bounce == never || (bounce == only_off_ricochet_surfaces && !ricochets))
            return end_shot(leg);
        if (bounce == losing_speed && closing_mps(leg) > quietest_bounce_mps) {
            context_.report({events::acorn_bounced, leg.hit.at, leg.hit.normal, closing_mps(leg)});
        }
        if (bounce == without_loss) {
            rebound_evenly(leg.flight, leg.hit);
        } else {
            rebound(leg.flight, leg.hit, bounce == losing_speed && !ricochets ? context_.tuning.acorn.bounce : 1);
        }
        if (was_going_mps * leg.flight.velocity.x < 0) shot.is_banked = true;
        ++leg.bounces;
        return true;
    }

    bool hit_body(Leg& leg) {
        const PointHit& hit = leg.hit;
        if (hit.body.is_hero()) {
            hurt_hero(context_.about(context_.game.hero_of(hit.body.part)), hit.at);
            return end_shot(leg);
        }
        const ShotType::Impulse push = shots_[leg.shot].type->impulse(context_.tuning);
        if (hit.body_type == BodyType::dynamic) {
            context_.world.apply_impulse(
                hit.body, hit.normal * (-push.impulse_ns * saturate(closing_mps(leg) / push.full_speed_mps)), hit.at);
        }
        fox::hit_entity(context_, hit.body.entity,
                        {HitInfo::Cause::shot, hit.at, unit_or(leg.flight.velocity, -hit.normal), closing_mps(leg),
                         shots_[leg.shot].is_banked});
        if (!is_still_there(hit.body)) return end_shot(leg);
        return bounce(leg, context_.level.objects[hit.body.entity].spec.ricochets);
    }

    const GameContext& context_;
    std::vector<Shot>& shots_;
    std::vector<Collider> heroes_;
    std::priority_queue<Leg, std::vector<Leg>, std::greater<>> pending_hits_;
    std::vector<const Collider*> scratch_;
};

}  // namespace

void move_shots(const GameContext& context, std::span<const Vec2> heroes_moved) {
    if (!context.game.shots.empty()) ShotMover(context, heroes_moved).move_all();
}

}  // namespace fox
