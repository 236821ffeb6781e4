#pragma once

#include "core/rig.hpp"
#include "view/painter.hpp"

namespace fox {

// A rig with a value for every channel of every part.
class Pose {
public:
    explicit Pose(const Rig& rig);
    Pose(const Rig& rig, const Rig::Clip& clip, double seconds) : Pose(rig) { play(clip, seconds); }

    // Moves the channels that the clip has, and leaves the others.
    void play(const Rig::Clip& clip, double seconds, double weight = 1);
    void blend_towards(const Pose& other, double weight);
    // Swings the parts that trail. `lag` is how the figure is speeding up, forward and upward, from about -1 to 1.
    void trail(Vec2 lag);
    Transform place_of(int part) const;
    Bounds bounds() const;
    void draw(const Painter& painter, const Transform& place, double opacity = 1) const;

private:
    using Channels = std::array<double, Rig::channel_count>;

    const Rig* rig_;
    std::vector<Channels> parts_;
};

}  // namespace fox
