#pragma once

#include <span>
#include <vector>

// What SDL_mixer lacks. Samples are stereo: left, right, left...
namespace fox {

inline constexpr int sample_rate_hz = 44100;

// Played faster or slower, as a tape would be.
std::vector<float> repitched(std::span<const float> samples, double pitch);

// Turns a mix down just before it would pass the ceiling, and slowly back up. The sound comes 3 ms later for it.
class Limiter {
public:
    static constexpr float ceiling = 0.8F;  // -1.9 dBFS

    void process(std::span<float> samples);

private:
    static constexpr size_t look_ahead_frames = 128;

    std::vector<float> delayed_ = std::vector<float>(2 * look_ahead_frames);
    size_t next_ = 0;
    size_t hold_frames_ = 0;
    float gain_ = 1;
    float target_ = 1;
    float fall_ = 0;  // Of the gain, each frame.
};

}  // namespace fox
