#include "platform/audio/loop_mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/math/vec2.hpp"
#include "platform/audio/audio_filters.hpp"

namespace fox::test {
namespace {

class LoopMixing : public testing::Test {
protected:
    // The loop is two cycles of 100 Hz.
    LoopMixing() {
        for (int frame = 0; frame < sample_rate_hz / 50; ++frame)
            tone.insert(tone.end(), 2, static_cast<float>(std::sin(2 * pi * 100 * frame / sample_rate_hz)));
    }

    // Returns the left channel of the next half second.
    std::vector<float> play(const std::vector<LoopMixer::Loop>& loops) {
        mixer.set(loops);
        std::vector<float> mix(sample_rate_hz);
        mixer.add_to(mix);
        std::vector<float> left;
        for (size_t at = 0; at < mix.size(); at += 2) left.push_back(mix[at]);
        return left;
    }

    std::vector<float> tone;
    LoopMixer mixer;
};

TEST_F(LoopMixing, FollowsTheVolumeAndThePitch) {
    for (const auto& [volume, pitch] : {std::pair(0.25, 1.0), std::pair(0.75, 2.0)}) {
        play({{tone, volume, pitch}});
        const std::vector<float> heard = play({{tone, volume, pitch}});
        int cycles = 0;
        for (size_t at = 1; at < heard.size(); ++at) cycles += static_cast<int>(heard[at - 1] < 0 && heard[at] >= 0);
        EXPECT_NEAR(cycles, 50 * pitch, 1);
        EXPECT_NEAR(std::ranges::max(heard), volume, 0.01);
    }
}

TEST_F(LoopMixing, StartsChangesAndStopsWithoutAClick) {
    std::vector<float> heard{0};
    for (const auto& part : {play({{tone, 1, 1.37}}), play({{tone, 0.2, 0.61}}), play({{tone, 1, 1.9}}), play({})})
        heard.insert(heard.end(), part.begin(), part.end());
    float largest_step = 0;
    for (size_t at = 1; at < heard.size(); ++at)
        largest_step = std::max(largest_step, std::abs(heard[at] - heard[at - 1]));
    EXPECT_LT(largest_step, 2 * pi * 200 / sample_rate_hz);
    EXPECT_EQ(play({}), std::vector<float>(sample_rate_hz / 2));
}

}  // namespace
}  // namespace fox::test
