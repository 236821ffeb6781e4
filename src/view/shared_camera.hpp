#pragma once

#include <array>

#include "view/camera.hpp"

namespace fox {

// The camera for one hero or two. Each hero has a Camera of his own. With two, the view lies halfway between theirs,
// and is widened and moved as far as it must be to hold both. With one, it is exactly his.
class SharedCamera {
public:
    void snap_to(const Simulation& simulation);
    void follow(const Simulation& simulation);
    CameraView view(double interpolation, const Bounds& level_extent, double aspect) const;

    // Returns whether there are two heroes, or the view is still closing in after one has left.
    bool is_shared() const { return is_shared_; }

private:
    // One hero's part in the view.
    struct Follower {
        Camera camera;
        double weight = 0;  // This eases to 0 while he is in a bubble or has left, so that the view does not jump.
        double weight_before = 0;
        Vec2 hero;
        Vec2 hero_before;
    };

    void follow_hero(const Simulation& simulation, int player);
    double needed_height_m(const GameState& state) const;

    std::array<Follower, most_players> followers_;
    CameraZoom zoom_;
    bool is_shared_ = false;
};

}  // namespace fox
