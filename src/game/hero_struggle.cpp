#include "game/hero_struggle.hpp"

#include <algorithm>

namespace fox {
namespace {

// An attempt is this long a press of one direction. Were he free, it would take him 7 m.
constexpr double attempt_s = 1;
constexpr double least_progress_m = 1;
// A machine that moves him farther up or down than this is giving him a ride.
constexpr double ride_height_m = 2.5;
constexpr double failure_memory_s = 5;
constexpr double release_s = 0.75;

void end_attempt(Struggle& struggle, Vec2 centre) {
    const bool has_failed = (centre.x - struggle.from_x) * struggle.heading < least_progress_m &&
                            struggle.high_y - struggle.low_y < ride_height_m;
    int& this_way = struggle.heading < 0 ? struggle.failed_left_ticks : struggle.failed_right_ticks;
    this_way = has_failed ? ticks_in(failure_memory_s) : 0;
    if (struggle.failed_left_ticks > 0 && struggle.failed_right_ticks > 0 && struggle.was_moved)
        struggle = {.released_ticks = ticks_in(release_s)};
}

}  // namespace

void track_struggle(Hero& hero, int heading) {
    Struggle& struggle = hero.struggle;
    const Vec2 centre = hero.motion.centre;
    for (int* timer : {&struggle.failed_left_ticks, &struggle.failed_right_ticks, &struggle.released_ticks})
        count_down(*timer);
    struggle.low_y = std::min(struggle.low_y, centre.y);
    struggle.high_y = std::max(struggle.high_y, centre.y);
    if (heading != 0 && heading == struggle.heading) {
        if (++struggle.ticks < ticks_in(attempt_s)) return;
        end_attempt(struggle, centre);
    }
    struggle.heading = heading;
    struggle.ticks = 0;
    struggle.from_x = centre.x;
    struggle.low_y = struggle.high_y = centre.y;
    struggle.was_moved = false;
}

bool machine_may_move_hero(const Scene& scene) {
    Hero& hero = scene.state.hero;
    Struggle& struggle = hero.struggle;
    if (struggle.released_ticks == 0) {
        struggle.was_moved = true;
        return true;
    }
    // Standing still ends the release, because the machine may be his only way out of a well.
    if (struggle.heading != 0 || !hero.is_steady()) struggle.released_ticks = ticks_in(release_s);
    return false;
}

}  // namespace fox
