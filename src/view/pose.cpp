#include "view/pose.hpp"

namespace fox {
namespace {

double sample(const std::vector<double>& samples, double phase, bool loop, bool is_angle) {
    const size_t count = samples.size();
    const double position = loop ? (phase - std::floor(phase)) * static_cast<double>(count)
                                 : saturate(phase) * static_cast<double>(count - 1);
    const auto before = std::min(static_cast<size_t>(position), count - 1);
    const double change = samples[(before + 1) % count] - samples[before];
    // A wheel goes on round at the end of its loop, and does not unwind.
    return samples[before] +
           (loop && is_angle ? std::remainder(change, 360) : change) * (position - static_cast<double>(before));
}

}  // namespace

Pose::Pose(const Rig& rig) : rig_(&rig) {
    for (const Rig::Part& part : rig.parts) parts_.push_back({0, 0, 0, 1, 1, part.opacity});
}

void Pose::play(const Rig::Clip& clip, double seconds, double weight) {
    for (const Rig::Track& track : clip.tracks) {
        double& value = parts_[track.part][track.channel];
        value =
            mix(value, sample(track.samples, seconds / clip.seconds, clip.loop, track.channel == Rig::angle), weight);
    }
}

void Pose::blend_towards(const Pose& other, double weight) {
    for (size_t part = 0; part < parts_.size(); ++part) {
        Channels& mine = parts_[part];
        const Channels& theirs = other.parts_[part];
        for (size_t channel = 0; channel < Rig::opacity; ++channel)
            mine[channel] = mix(mine[channel], theirs[channel], weight);
        // Faces are swapped by opacity, and two half-seen faces look worse than a cut.
        if (weight >= 0.5) mine[Rig::opacity] = theirs[Rig::opacity];
    }
}

Transform Pose::place_of(int part) const {
    Transform place;
    for (; part >= 0; part = rig_->parts[part].parent) {
        const Rig::Part& rest = rig_->parts[part];
        const Channels& now = parts_[part];
        place =
            Transform::placing(rest.at + Vec2{now[Rig::x], now[Rig::y]}, radians(rest.angle_deg + now[Rig::angle])) *
            Transform::scaling(now[Rig::scale_x], now[Rig::scale_y]) * place;
    }
    return place;
}

void Pose::trail(Vec2 lag) {
    for (size_t part = 0; part < parts_.size(); ++part)
        parts_[part][Rig::angle] += dot(rig_->parts[part].trail_deg, lag);
}

Bounds Pose::bounds() const {
    Bounds all;
    for (int part = 0; part < std::ssize(parts_); ++part) {
        if (const Sprite* sprite = rig_->parts[part].sprite) all = all.with(place_of(part)(sprite->bounds()));
    }
    return all;
}

void Pose::draw(const Painter& painter, const Transform& place, double opacity) const {
    for (int part = 0; part < std::ssize(parts_); ++part) {
        const Sprite* sprite = rig_->parts[part].sprite;
        const double own = saturate(parts_[part][Rig::opacity]);
        if (sprite != nullptr && own > 0) painter.sprite(*sprite, place * place_of(part), own * opacity);
    }
}

}  // namespace fox
