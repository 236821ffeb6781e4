#include "platform/audio/audio_filters.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fox {

std::vector<float> pitch_shifted(std::span<const float> samples, double pitch) {
    std::vector<float> shifted;
    shifted.reserve(static_cast<size_t>(static_cast<double>(samples.size()) / pitch) + 2);
    for (size_t frame = 0;; ++frame) {
        const double position = static_cast<double>(frame) * pitch;
        const size_t before = 2 * static_cast<size_t>(position);
        if (before + 3 >= samples.size()) return shifted;
        const auto share = static_cast<float>(position - std::floor(position));
        for (const size_t at : {before, before + 1})
            shifted.push_back(samples[at] + (samples[at + 2] - samples[at]) * share);
    }
}

void AudioLimiter::process(std::span<float> samples) {
    constexpr float recovery = 2.0F / sample_rate_hz;
    for (size_t at = 0; at + 1 < samples.size(); at += 2) {
        const float peak = std::max(std::abs(samples[at]), std::abs(samples[at + 1]));
        if (peak > ceiling) {
            const float needed = ceiling / peak;
            target_gain_ = std::min(target_gain_, needed);
            gain_drop_per_frame_ = std::max(gain_drop_per_frame_, (gain_ - needed) / look_ahead_frames);
            hold_frames_ = look_ahead_frames + 1;
        }
        if (hold_frames_ > 0) {
            --hold_frames_;
            gain_ = std::min(gain_, std::max(target_gain_, gain_ - gain_drop_per_frame_));
        } else {
            target_gain_ = gain_ = std::min(1.0F, gain_ + recovery);
            gain_drop_per_frame_ = 0;
        }
        for (const size_t side : {0, 1})
            samples[at + side] = std::exchange(delayed_[next_ + side], samples[at + side]) * gain_;
        next_ = (next_ + 2) % delayed_.size();
    }
}

}  // namespace fox
