#pragma once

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
    void draw(const Painter& painter, const Transform& place, double opacity = 1) const;

private:
    using Channels = std::array<double, Rig::channel_count>;

    Transform place_of(int part) const;

    const Rig* rig_;
    std::vector<Channels> parts_;
};

}  // namespace fox
