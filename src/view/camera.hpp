#pragma once

#include "game/level/scenery.hpp"
#include "game/sim/simulation.hpp"

namespace fox {

// Decides where the view is centred as it follows the hero. It advances once a tick, not once a frame, so it moves the
// same way at every refresh rate.
class Camera {
public:
    // Jumps straight to the hero, with no easing.
    void snap_to(const Hero& hero, Vec2 feet, std::span<const CameraRegion> regions = {});
    // Advances one tick. `point_of_interest` is something to keep in view with the hero, such as the goal.
    void follow(const Hero& hero, Vec2 feet, const Terrain& terrain, std::optional<Vec2> point_of_interest,
                std::span<const CameraRegion> regions = {});

    // Returns the middle of the view, interpolated between the last two ticks and kept inside the level.
    Vec2 centre(double interpolation, const Bounds& level_extent, double view_width_m) const;

    // The middle of the view rests this far above the ground under the hero.
    static constexpr double eye_height_m = 2.3;

private:
    // A camera region that the hero is in or has just left.
    struct ActiveRegion {
        CameraRegion region;
        double strength;  // This eases up to 1 while the hero is inside, and back to 0 after he leaves.
        double strength_before;
    };

    void ease_regions(Vec2 hero, std::span<const CameraRegion> regions, double step);
    void track_sideways(const Hero& hero, double x);
    void track_height(const Hero& hero, double y);

    Vec2 anchor_;             // The hero drags this point along once he leaves a small dead zone round it.
    double lead_m_ = 0;       // The view looks this far ahead of the anchor.
    double fall_lead_m_ = 0;  // The view looks this far down during a long fall.
    double run_m_ = 0;        // This is how far the hero has run without turning, negative to the left.
    Vec2 centre_;
    Vec2 velocity_;
    Vec2 centre_before_;
    Vec2 hero_;
    Vec2 hero_before_;
    std::map<size_t, ActiveRegion> active_regions_;  // The key is the region's index in the level.
};

// Follows a run with no renderer, and says what a 16:9 window would show of it.
class HeadlessCamera {
public:
    // Call it after every tick.
    Bounds operator()(const Simulation& simulation);

private:
    std::optional<Camera> camera_;
};

}  // namespace fox
