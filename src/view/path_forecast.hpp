#pragma once

#include <array>

#include "view/watched_hero.hpp"

namespace fox {

// Where the hero will go in the next second if he carries on as he is. It is a guess for the camera: a point slides
// through the level's colliders, which costs far less than playing the rules ahead.
class PathForecast {
public:
    static constexpr double span_s = 1;

    PathForecast() = default;
    // `gravity_mps2` is the pull that he feels in the air.
    PathForecast(const WatchedHero& watched, double gravity_mps2);
    // Returns a path that comes back on itself, such as a loop or a swing, as only its bottom and its top.
    static PathForecast circuit(Vec2 bottom, double height_m);

    // These give the positions of his feet, as if he were upright.
    Vec2 at(double seconds) const;
    Bounds bounds_from(double seconds) const;

    // Returns whether there is something to jump to at `level_y`, just past where the path drops below that height.
    bool has_footing_past_drop(const PhysicsWorld& world, double level_y) const;
    // Lifts every point that is lower than this.
    void keep_above(double y);

private:
    static constexpr int steps = 20;
    static constexpr double step_s = span_s / steps;

    std::array<Vec2, steps + 1> feet_{};
};

}  // namespace fox
