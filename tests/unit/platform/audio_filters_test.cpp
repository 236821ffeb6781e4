#include "platform/audio/audio_filters.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/math/random.hpp"

namespace fox::test {
namespace {

TEST(AudioFilters, TheLimiterHoldsAnyMixUnderItsCeilingAndLeavesAQuietOneAlone) {
    Random random(1);
    std::vector<float> mix(200'000);
    for (size_t at = 0; at < mix.size(); ++at) {
        const bool is_burst = at > 50'000 && at / 3000 % 3 == 0;
        mix[at] = static_cast<float>(random.between(-1, 1) * (is_burst ? random.between(0, 9) : 0.5));
    }
    std::vector<float> limited = mix;
    AudioLimiter limiter;
    for (size_t at = 0; at < mix.size(); at += 1000) limiter.process(std::span(limited).subspan(at, 1000));
    EXPECT_TRUE(std::equal(mix.begin(), mix.begin() + 40'000, limited.begin() + 256));
    const auto [least, most] = std::minmax_element(limited.begin(), limited.end());
    EXPECT_NEAR(std::max(-*least, *most), AudioLimiter::ceiling, 1e-4);
}

TEST(AudioFilters, AnOctaveUpIsEverySecondFrame) {
    const std::vector<float> samples{0, 0, 1, -1, 2, -2, 3, -3};
    EXPECT_EQ(pitch_shifted(samples, 2), (std::vector<float>{0, 0, 2, -2}));
    EXPECT_EQ(pitch_shifted(samples, 0.5).at(3), -0.5);
}

}  // namespace
}  // namespace fox::test
