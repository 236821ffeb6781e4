#include "platform/audio/loop_mixer.hpp"

#include <algorithm>
#include <cmath>

#include "platform/audio/audio_filters.hpp"

namespace fox {
namespace {

constexpr double glide_s = 0.02;
constexpr double silent_volume = 1e-4;

}  // namespace

void LoopMixer::set(std::span<const Loop> loops) {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) voice.wanted.volume = 0;
    for (const Loop& loop : loops) {
        if (loop.samples.size() < 2) continue;
        const auto playing = std::ranges::find_if(
            voices_, [&](const Voice& voice) { return voice.wanted.samples.data() == loop.samples.data(); });
        if (playing == voices_.end()) {
            voices_.push_back({loop, 0, loop.pitch});
        } else {
            playing->wanted = loop;
        }
    }
}

void LoopMixer::add_to(std::span<float> mix) {
    constexpr double easing = 1 / (glide_s * sample_rate_hz);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        const std::span<const float> samples = voice.wanted.samples;
        const size_t frames = samples.size() / 2;
        for (size_t at = 0; at + 1 < mix.size(); at += 2) {
            voice.volume += (voice.wanted.volume - voice.volume) * easing;
            voice.pitch += (voice.wanted.pitch - voice.pitch) * easing;
            const auto before = static_cast<size_t>(voice.position);
            const size_t after = (before + 1) % frames;
            const auto share = static_cast<float>(voice.position - std::floor(voice.position));
            for (const size_t side : {0, 1}) {
                mix[at + side] += static_cast<float>(voice.volume) *
                                  std::lerp(samples[2 * before + side], samples[2 * after + side], share);
            }
            voice.position = std::fmod(voice.position + voice.pitch, static_cast<double>(frames));
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.wanted.volume == 0 && voice.volume < silent_volume; });
}

}  // namespace fox
