#pragma once

#include "core/art/sprite.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// One pose of a rig: a value for every channel (position, angle, scale and opacity) of every part.
class RigPose {
public:
    explicit RigPose(const Rig& rig);
    RigPose(const Rig& rig, const Rig::Clip& clip, double seconds) : RigPose(rig) { play(clip, seconds); }

    // Sets the channels that the clip animates to their values at `seconds`, and leaves the others.
    void play(const Rig::Clip& clip, double seconds, double weight = 1);
    void blend_towards(const RigPose& other, double weight);
    // Swings the parts that trail, such as a tail. `lag` is the forward and upward acceleration, from about -1 to 1.
    void swing_trailing_parts(Vec2 lag);
    // Returns the transform from a part's coordinates to the rig's.
    Transform part_transform(int part) const;
    Bounds bounds() const;
    void draw(const Painter& painter, const Transform& place, double opacity = 1) const;

private:
    using Channels = std::array<double, Rig::channel_count>;

    const Rig* rig_;
    std::vector<Channels> parts_;
};

}  // namespace fox
