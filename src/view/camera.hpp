#pragma once

#include "game/scenery.hpp"
#include "game/state.hpp"

namespace fox {

// Follows the hero. It advances with the ticks, not the frames, so it moves alike at every refresh rate.
class Camera {
public:
    void cut_to(const Hero& hero, Vec2 feet, std::span<const CameraRegion> regions = {});
    // `interest` is something to bring into the frame with him, such as the goal.
    void follow(const Hero& hero, Vec2 feet, const Terrain& terrain, std::optional<Vec2> interest,
                std::span<const CameraRegion> regions = {});

    // Between the last two ticks, and kept inside the level.
    Vec2 centre(double between, const Bounds& level_extent, double view_width_m) const;

    // How far above the ground under the hero the middle of the view rests.
    static constexpr double eye_height_m = 2.3;

private:
    struct Hold {
        CameraRegion region;
        double strength;  // It eases in and out.
        double strength_before;
    };

    void ease_holds(Vec2 hero, std::span<const CameraRegion> regions, double step);
    void track_sideways(const Hero& hero, double x);
    void track_height(const Hero& hero, double y);

    Vec2 anchor_;  // Dragged along by the hero once he leaves a small window round it.
    double lead_m_ = 0;
    double fall_lead_m_ = 0;
    double run_m_ = 0;  // How far he has gone in one direction.
    Vec2 centre_;
    Vec2 velocity_;
    Vec2 previous_;
    Vec2 hero_;
    Vec2 hero_before_;
    std::map<size_t, Hold> holds_;  // By the region's number.
};

}  // namespace fox
