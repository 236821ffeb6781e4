#pragma once

#include <mutex>
#include <span>
#include <vector>

namespace fox {

// Plays looping sounds whose volume and pitch change as they play, which SDL_mixer cannot do. Each change glides over a
// few hundredths of a second, so that it makes no click. set() and add_to() may be called from different threads.
class LoopMixer {
public:
    struct Loop {
        std::span<const float> samples;  // These are stereo, and must outlive the mixer's use of them.
        double volume = 1;
        double pitch = 1;
    };

    // Replaces the list of loops. One that is already playing carries on, and one that is left out fades away.
    void set(std::span<const Loop> loops);
    void add_to(std::span<float> mix);

private:
    struct Voice {
        Loop wanted;
        double volume;
        double pitch;
        double position = 0;  // This is counted in frames.
    };

    std::mutex mutex_;
    std::vector<Voice> voices_;
};

}  // namespace fox
