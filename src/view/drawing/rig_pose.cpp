#include "view/drawing/rig_pose.hpp"

namespace fox {
namespace {

double sample(const std::vector<double>& samples, double phase, bool loop, bool is_angle) {
    const size_t count = samples.size();
    const double position = loop ? (phase - std::floor(phase)) * static_cast<double>(count)
                                 : saturate(phase) * static_cast<double>(count - 1);
    const auto before = std::min(static_cast<size_t>(position), count - 1);
    const double change = samples[(before + 1) % count] - samples[before];
    // A looping angle takes the short way round, so that a wheel keeps turning at the end of its loop and does not
    // unwind.
    return samples[before] +
           (loop && is_angle ? std::remainder(change, 360) : change) * (position - static_cast<double>(before));
}

}  // namespace

RigPose::RigPose(const Rig& rig) : rig_(&rig) {
    for (const Rig::Part& part : rig.parts) parts_.push_back({0, 0, 0, 1, 1, part.opacity});
}

void RigPose::play(const Rig::Clip& clip, double seconds, double weight) {
    for (const Rig::Track& track : clip.tracks) {
        double& value = parts_[track.part][track.channel];
        value =
            mix(value, sample(track.samples, seconds / clip.seconds, clip.loop, track.channel == Rig::angle), weight);
    }
}

void RigPose::blend_towards(const RigPose& other, double weight) {
    for (size_t part = 0; part < parts_.size(); ++part) {
        Channels& mine = parts_[part];
        const Channels& theirs = other.parts_[part];
        for (size_t channel = 0; channel < Rig::opacity; ++channel)
            mine[channel] = mix(mine[channel], theirs[channel], weight);
        // Opacity is switched, not blended: it swaps faces, and two half-transparent faces look worse than a cut.
        if (weight >= 0.5) mine[Rig::opacity] = theirs[Rig::opacity];
    }
}

Transform RigPose::part_transform(int part) const {
    Transform place;
    for (; part >= 0; part = rig_->parts[part].parent) {
        const Rig::Part& rest = rig_->parts[part];
        const Channels& now = parts_[part];
        place =
            Transform::from_pose(rest.at + Vec2{now[Rig::x], now[Rig::y]}, radians(rest.angle_deg + now[Rig::angle])) *
            Transform::scaling(now[Rig::scale_x], now[Rig::scale_y]) * place;
    }
    return place;
}

void RigPose::swing_trailing_parts(Vec2 lag) {
    for (size_t part = 0; part < parts_.size(); ++part)
        parts_[part][Rig::angle] += dot(rig_->parts[part].trail_deg, lag);
}

Bounds RigPose::bounds() const {
    Bounds all;
    for (int part = 0; part < std::ssize(parts_); ++part) {
        if (const Sprite* sprite = rig_->parts[part].sprite) all = all.with(part_transform(part)(sprite->bounds()));
    }
    return all;
}

void RigPose::draw(const Painter& painter, const Transform& place, double opacity) const {
    for (int part = 0; part < std::ssize(parts_); ++part) {
        const Sprite* sprite = rig_->parts[part].sprite;
        const double part_opacity = saturate(parts_[part][Rig::opacity]);
        if (sprite != nullptr && part_opacity > 0)
            painter.sprite(*sprite, place * part_transform(part), part_opacity * opacity);
    }
}

}  // namespace fox
