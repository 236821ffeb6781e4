#pragma once

#include "view/drawing/rig_pose.hpp"
#include "view/entities/hero_clips.hpp"

namespace fox {

// Returns how fast the ball is drawn turning. A slow ball turns as a wheel would. A fast one turns more slowly than
// that and is blurred instead, because it would otherwise seem to stand still or to turn backwards.
double ball_turns_per_s(double speed_mps);

// Spins, blurs, squashes and lights the ball that the hero curls into.
class BallAnimation {
public:
    // `time_direction` is -1 while the game is rewound.
    void advance(const WatchedHero& watched, HeroClip clip, int time_direction);

    void add_to(RigPose& pose, const HeroClips& clips, double interpolation) const;
    // Returns the transform that stretches the ball along its path, or flattens it against what it has just hit.
    Transform deformation(Vec2 centre) const;

private:
    double turns_before_ = 0;
    double turns_ = 0;
    double curled_s_ = 0;
    double blur_ = 0;
    double glow_ = 0;
    double stretch_ = 0;
    double bounce_left_s_ = 0;
    std::optional<double> charge_;
    Vec2 stretch_axis_{1, 0};
};

}  // namespace fox
