#pragma once

#include <cassert>

#include "game/kind_defaults.hpp"

// What the enemies have in common.
namespace fox {

inline constexpr double warning_s = 0.75;

struct EnemyDefaults : KindDefaults {
    static constexpr int first_facing = -1;

    static void describe_targets(Fields& fields) {
        fields.links("targets", "The ids of what its defeat turns on for good");
    }
    static void describe(Fields& fields, const auto&) { describe_targets(fields); }
};

// A Memory for one that does one thing at a time. `Act` lists them in the order of its clips' names.
template <class Act>
struct Routine {
    Act act{};
    int ticks_left = 0;

    void begin(Act next, double seconds = 0) {
        act = next;
        ticks_left = ticks_in(seconds);
    }
    // Call it once a tick.
    bool is_time_up() {
        count_down(ticks_left);
        return ticks_left == 0;
    }
    void warn(const TickContext& context) {
        begin(Act::warn, warning_s);
        context.announce(Event::Type::warned);
    }
    std::string_view clip(std::initializer_list<std::string_view> clips) const {
        assert(static_cast<size_t>(act) < clips.size());
        return std::data(clips)[static_cast<size_t>(act)];
    }
};

// A walking circle that is a little easier to hit than to be hit by.
Blueprint enemy_blueprint(double radius_m);

Vec2 to_hero(const TickContext& context);
// Whether he is alive, within this box about it, and not behind terrain.
bool sees_hero(const TickContext& context, Vec2 reach_m);
void face_hero(const TickContext& context);
// Only on the ground: in the air it is the world's to move.
void walk_at(const TickContext& context, double speed_mps);
bool has_ground_ahead(const TickContext& context, int heading);
// Walks, and turns at ledges.
void patrol(const TickContext& context, double speed_mps);
void leap(const TickContext& context, double height_m, double across_m);
// For a flyer: speeds up towards a point, and slows as it arrives.
void fly_towards(const TickContext& context, Vec2 point, double speed_mps);
// Flies back to where the level has it.
void hover(const TickContext& context);
// Runs ahead, and tramples what is in the way.
void charge(const TickContext& context, double speed_mps);
// What a charge does to what stopped it.
void ram(const TickContext& context, const Stride::Bump& wall);

void lob_seed(const TickContext& context, Vec2 from, Vec2 to);
void throw_dart(const TickContext& context, Vec2 from, Vec2 velocity);

enum class Meeting { bowl, stomp, above, harm };
// In `touch`: how the hero has come at it. `above` is on his way up again.
Meeting meeting_with_hero(const TickContext& context);
// He stomps it or bowls it over, or else is hurt.
void meet_hero(const TickContext& context);
// He bounces off its top, and is hurt by its sides.
void meet_hero_in_armour(const TickContext& context);

void defeat(const TickContext& context);
void deflect(const TickContext& context, const Blow& blow);

}  // namespace fox
