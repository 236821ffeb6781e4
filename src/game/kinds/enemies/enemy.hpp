#pragma once

#include <cassert>

#include "game/entities/kind_defaults.hpp"

// The base struct and the behaviours that enemies share.
namespace fox {

// How long an enemy warns before it attacks.
inline constexpr double warning_s = 0.75;

// The base of every enemy kind. An enemy starts facing left, and its defeat can activate targets.
struct EnemyDefaults : KindDefaults {
    static constexpr int initial_facing = -1;

    static void describe_targets(FieldVisitor& fields) {
        fields.links("targets", "The ids of the objects that are activated for good when this enemy is defeated");
    }
    static void describe(FieldVisitor& fields, const auto&) { describe_targets(fields); }
};

// A State for an enemy that does one activity at a time. `Activity` lists them in the order of its clips' names.
template <class Activity>
struct TimedEnemyState {
    Activity activity{};
    int ticks_left = 0;

    void begin(Activity next, double seconds = 0) {
        activity = next;
        ticks_left = ticks_in(seconds);
    }
    // Counts down and returns whether the activity's time is over. Call it once a tick.
    bool is_time_up() {
        count_down(ticks_left);
        return ticks_left == 0;
    }

    bool operator==(const TimedEnemyState&) const = default;
    void warn(const EntityContext& context) {
        begin(Activity::warn, warning_s);
        context.report_event(events::warned);
    }
    std::string_view clip_name(std::initializer_list<std::string_view> clips) const {
        assert(static_cast<size_t>(activity) < clips.size());
        return std::data(clips)[static_cast<size_t>(activity)];
    }
};

// Returns the spec of a walking circle. Its body is larger than its touch area, so hits favour the hero.
EntitySpec enemy_spec(double radius_m);

Vec2 to_hero(const EntityContext& context);
// Returns whether the hero is in play, within `reach_m` of the enemy on each axis, and not behind terrain.
bool sees_hero(const EntityContext& context, Vec2 reach_m);
void face_hero(const EntityContext& context);
// Sets the walking speed in the facing direction. It does nothing in the air.
void walk_at(const EntityContext& context, double speed_mps);
bool has_ground_ahead(const EntityContext& context, int heading);
// Walks, and turns at ledges.
void patrol(const EntityContext& context, double speed_mps);
void leap(const EntityContext& context, double height_m, double across_m);
// Accelerates a flying enemy towards a point, and slows it as it arrives.
void fly_towards(const EntityContext& context, Vec2 point, double speed_mps);
// Flies back to the enemy's initial position.
void hover(const EntityContext& context);
// Runs ahead, and tramples what is in the way.
void charge(const EntityContext& context, double speed_mps);
// Reports the slam that ends a charge, and knocks away the obstacle if it is a dynamic body.
void ram(const EntityContext& context, const WalkResult::Collision& wall);

void lob_seed(const EntityContext& context, Vec2 from, Vec2 to);
void throw_dart(const EntityContext& context, Vec2 from, Vec2 velocity);

// How the hero touches an enemy. `bowl` is a fast roll, and `above` means that he is over it and rising.
enum class HeroContact { bowl, stomp, above, harm };
// Returns how the hero has come at the enemy. Call it from `on_touch`.
HeroContact classify_hero_contact(const EntityContext& context);
// The hero stomps the enemy or rolls it over, or else he is hurt.
void handle_hero_contact(const EntityContext& context);
// The hero bounces off the enemy's top, and is hurt by its sides.
void handle_armoured_contact(const EntityContext& context);

// Removes the enemy, and activates its targets for good.
void defeat(const EntityContext& context);
// Reports that a shot has bounced off the enemy. It ignores other hits.
void deflect(const EntityContext& context, const HitInfo& hit);

}  // namespace fox
