#include "core/math/trigonometry.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>

#include "core/math/random.hpp"
#include "core/math/vec2.hpp"

namespace fox::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr int samples = 200'000;

uint64_t bits_of(double value) {
    return std::bit_cast<uint64_t>(value);
}

// Returns a number of either sign, whose size is spread evenly over the powers of two in the range.
double of_any_size(Random& random, int lowest_power, int highest_power) {
    const int power = lowest_power + static_cast<int>(random.below(highest_power - lowest_power));
    const double size = std::ldexp(random.between(1, 2), power);
    return random.chance(0.5) ? size : -size;
}

// Keeps the worst error, in units in the last place, against the C library's answers in a wider type.
class TrigonometryAccuracy : public testing::Test {
protected:
    void SetUp() override {
        if (std::numeric_limits<long double>::digits < 64) GTEST_SKIP() << "There is no wider type to compare with.";
        const volatile long double half_turn = pi;
        if (static_cast<double>(std::sin(half_turn)) != 1.2246467991473532e-16)
            GTEST_SKIP() << "The C library is not accurate enough to compare with.";
    }
    void TearDown() override { RecordProperty("worst_error", std::to_string(worst_error)); }
    void compare(double ours, long double exact) {
        const double size = std::abs(static_cast<double>(exact));
        const auto error = static_cast<double>(std::abs(ours - exact) / (std::nextafter(size, infinity) - size));
        worst_error = std::max(worst_error, std::isnan(error) ? infinity : error);
    }

    Random random{1};
    double worst_error = 0;
};

TEST_F(TrigonometryAccuracy, SineAndCosineAreWithinOneUnit) {
    for (int i = 0; i < samples; ++i) {
        // The multiples of pi/2 are the hardest, because nearly all of the angle cancels.
        for (const double angle : {random.between(-7, 7), of_any_size(random, -40, 26), i * pi / 2, i * 150 * pi}) {
            compare(sine(angle), std::sin(static_cast<long double>(angle)));
            compare(cosine(angle), std::cos(static_cast<long double>(angle)));
        }
    }
    EXPECT_LT(worst_error, 1);
}

TEST_F(TrigonometryAccuracy, ArcTangentIsWithinTwoUnits) {
    for (int i = 0; i < samples; ++i) {
        for (const int power : {2, 30, 1000}) {
            const Vec2 v{of_any_size(random, -power, power), of_any_size(random, -power, power)};
            compare(arc_tangent(v.y, v.x), std::atan2(static_cast<long double>(v.y), static_cast<long double>(v.x)));
        }
    }
    EXPECT_LT(worst_error, 2);
}

TEST_F(TrigonometryAccuracy, ArcSineIsWithinThreeUnits) {
    for (int i = 0; i < samples; ++i) {
        const double small = of_any_size(random, -60, 0);
        for (const double ratio : {random.between(-1, 1), small, 1 - std::abs(small)})
            compare(arc_sine(ratio), std::asin(static_cast<long double>(ratio)));
    }
    EXPECT_LT(worst_error, 3);
}

TEST(Trigonometry, AHugeAngleStillGivesAPointOnTheCircle) {
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const double angle = i == 0 ? std::numeric_limits<double>::max() : of_any_size(random, 26, i % 2 ? 50 : 1024);
        ASSERT_NEAR(length(direction(angle)), 1, 1e-15) << angle;
        ASSERT_NEAR(sine(angle), std::sin(angle), std::abs(angle) * 0x1p-54) << angle;
        ASSERT_NEAR(cosine(angle), std::cos(angle), std::abs(angle) * 0x1p-54) << angle;
    }
}

TEST(Trigonometry, BothAtOnceAreTheSameAsEachAlone) {
    Random random(3);
    for (int i = 0; i < 2000; ++i) {
        const double angle = i == 0 ? 0.0 : i == 1 ? -0.0 : of_any_size(random, -10, 40);
        ASSERT_EQ(bits_of(sine_and_cosine(angle).sine), bits_of(sine(angle))) << angle;
        ASSERT_EQ(bits_of(sine_and_cosine(angle).cosine), bits_of(cosine(angle))) << angle;
    }
}

TEST(Trigonometry, ZerosAndInfinitiesFollowTheCStandard) {
    for (const double special : {0.0, -0.0, infinity, -infinity}) {
        for (const double other : {0.0, -0.0, 1.0, -1.0, infinity, -infinity}) {
            EXPECT_EQ(bits_of(arc_tangent(special, other)), bits_of(std::atan2(special, other)));
            EXPECT_EQ(bits_of(arc_tangent(other, special)), bits_of(std::atan2(other, special)));
        }
    }
    EXPECT_EQ(bits_of(sine(-0.0)), bits_of(-0.0));
    EXPECT_EQ(bits_of(arc_sine(-0.0)), bits_of(-0.0));
    EXPECT_EQ(cosine(0), 1);
    EXPECT_EQ(arc_sine(-1), -pi / 2);
}

TEST(Trigonometry, NoAnswerIsNaN) {
    for (const double bad : {infinity, -infinity, not_a_number}) {
        for (const double answer : {sine(bad), cosine(bad), direction(bad).x, direction(bad).y, arc_sine(bad)})
            EXPECT_TRUE(std::isnan(answer)) << bad;
    }
    EXPECT_TRUE(std::isnan(arc_sine(1 + 0x1p-52)));
    EXPECT_TRUE(std::isnan(arc_tangent(not_a_number, 1)));
    EXPECT_TRUE(std::isnan(arc_tangent(0, not_a_number)));
}

// If these bits change, so does play, and rules_version must be raised.
TEST(Trigonometry, GivesTheSameBitsEverywhere) {
    EXPECT_EQ(sine(1), 0x1.aed548f090ceep-1);
    EXPECT_EQ(cosine(1), 0x1.14a280fb5068cp-1);
    EXPECT_EQ(sine(pi), 0x1.1a62633145c07p-53);
    EXPECT_EQ(arc_tangent(1, 3), 0x1.4978fa3269ee1p-2);
    Random random(4);
    uint64_t hash = 0;
    for (int i = 0; i < samples; ++i) {
        const double a = of_any_size(random, -8, 32);
        const double b = random.between(-1, 1);
        hash = hash_of(hash, bits_of(sine(a)), bits_of(cosine(a)), bits_of(arc_tangent(a, b)), bits_of(arc_sine(b)));
    }
    EXPECT_EQ(hash, 13282691578183314304U);
}

}  // namespace
}  // namespace fox::test
