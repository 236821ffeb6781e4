#pragma once

#include <span>
#include <vector>

// Audio processing that SDL_mixer lacks. Samples are stereo, and alternate between left and right.
namespace fox {

inline constexpr int sample_rate_hz = 44100;

// Returns the sound played `pitch` times as fast, which changes both its pitch and its length.
std::vector<float> pitch_shifted(std::span<const float> samples, double pitch);

// Turns the mix down just before it would pass the ceiling, and then slowly back up. Looking ahead delays the sound by
// 3 ms.
class AudioLimiter {
public:
    static constexpr float ceiling = 0.8F;  // This is -1.9 dBFS.

    void process(std::span<float> samples);

private:
    static constexpr size_t look_ahead_frames = 128;

    std::vector<float> delayed_ = std::vector<float>(2 * look_ahead_frames);
    size_t next_ = 0;
    size_t hold_frames_ = 0;
    float gain_ = 1;
    float target_gain_ = 1;
    float gain_drop_per_frame_ = 0;
};

}  // namespace fox
