#include <algorithm>

#include "game/hero/moves.hpp"

namespace fox {
namespace {

// An attempt is a press of one direction for this long. A free hero would cover 7 m in that time.
constexpr double attempt_s = 1;
constexpr double least_progress_m = 1;
// A machine that moves him farther up or down than this is giving him a ride.
constexpr double ride_height_m = 2.5;
constexpr double failure_memory_s = 5;
constexpr double release_s = 0.75;

void end_attempt(TrapEscapeState& escape, Vec2 centre) {
    const bool has_failed =
        (centre.x - escape.from_x) * escape.heading < least_progress_m && escape.high_y - escape.low_y < ride_height_m;
    int& this_way = escape.heading < 0 ? escape.failed_left_ticks : escape.failed_right_ticks;
    this_way = has_failed ? ticks_in(failure_memory_s) : 0;
    if (escape.failed_left_ticks > 0 && escape.failed_right_ticks > 0 && escape.was_moved)
        escape = {.released_ticks = ticks_in(release_s)};
}

}  // namespace

void track_trap_escape(Hero& hero, int heading) {
    TrapEscapeState& escape = hero.trap_escape;
    const Vec2 centre = hero.motion.centre;
    for (int* timer : {&escape.failed_left_ticks, &escape.failed_right_ticks, &escape.released_ticks})
        count_down(*timer);
    escape.low_y = std::min(escape.low_y, centre.y);
    escape.high_y = std::max(escape.high_y, centre.y);
    if (heading != 0 && heading == escape.heading) {
        if (++escape.ticks < ticks_in(attempt_s)) return;
        end_attempt(escape, centre);
    }
    escape.heading = heading;
    escape.ticks = 0;
    escape.from_x = centre.x;
    escape.low_y = escape.high_y = centre.y;
    escape.was_moved = false;
}

bool machine_may_move_hero(const GameContext& context) {
    Hero& hero = context.hero;
    TrapEscapeState& escape = hero.trap_escape;
    if (hero.mode == HeroMode::carried) return false;
    if (escape.released_ticks == 0) {
        escape.was_moved = true;
        return true;
    }
    // Standing still ends the release, because the machine may be his only way out of a well.
    if (escape.heading != 0 || !hero.is_supported()) escape.released_ticks = ticks_in(release_s);
    return false;
}

}  // namespace fox
