#include "core/math/trigonometry.hpp"

#include <array>
#include <cfloat>
#include <cmath>
#include <limits>
#include <numbers>

#ifdef __FAST_MATH__
#error "Fast maths lets the compiler change results, so recorded runs would not repeat."
#endif
static_assert(
    std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
    "Recorded runs need IEEE 754 arithmetic with no extra precision. On 32-bit x86, use -msse2 -mfpmath=sse.");

namespace fox {
namespace {

constexpr double no_answer = std::numeric_limits<double>::quiet_NaN();

// A number that is held as the sum of two doubles, for twice the precision.
struct TwoDoubles {
    double high;
    double low;
};

constexpr TwoDoubles half_pi{std::numbers::pi / 2, 0x1.1a62633145c07p-54};

// Returns the rounded sum, and what the rounding lost.
TwoDoubles exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

// The coefficients begin with that of the highest power.
template <class... Coefficients>
double polynomial(double x, double highest, Coefficients... lower) {
    ((highest = highest * x + lower), ...);
    return highest;
}

// These two sum the Taylor series, and need an angle between -pi/4 and pi/4.
double sine_near_zero(TwoDoubles angle) {
    const double square = angle.high * angle.high;
    const double series = polynomial(square, 1.0 / 355687428096000, -1.0 / 1307674368000, 1.0 / 6227020800,
                                     -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6);
    return angle.high + (angle.high * square * series + angle.low * (1 - square / 2));
}

double cosine_near_zero(TwoDoubles angle) {
    const double square = angle.high * angle.high;
    const double series = polynomial(square, 1.0 / 20922789888000, -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800,
                                     1.0 / 40320, -1.0 / 720, 1.0 / 24);
    const TwoDoubles first_terms = exact_sum(1, -square / 2);
    return first_terms.high + (first_terms.low + (square * square * series - angle.high * angle.low));
}

// Finds the remainder by long division, in which every subtraction is exact.
double without_whole_turns(double angle_rad) {
    constexpr double turn_rad = 2 * std::numbers::pi;
    double step = turn_rad;
    while (step <= angle_rad / 2) step *= 2;
    for (; step >= turn_rad; step /= 2) {
        if (angle_rad >= step) angle_rad -= step;
    }
    return angle_rad;
}

// An angle as a whole number of quarter turns, and the rest, which is between -pi/4 and pi/4.
struct ReducedAngle {
    int quarter_turns;
    TwoDoubles rest;
};

// The angle must be finite and not negative.
ReducedAngle reduced(double angle_rad) {
    if (angle_rad <= half_pi.high / 2) return {0, {angle_rad, 0}};
    if (angle_rad > 1e8) angle_rad = without_whole_turns(angle_rad);
    // These add up to pi/2. The first three have 26 bits each, so that their products with the count are exact.
    constexpr std::array parts{0x1.921fb5p+0, 0x1.110b46p-26, 0x1.1a6262p-54, 0x1.3145c06e0e689p-78};
    const int count = static_cast<int>((angle_rad + half_pi.high / 2) * (1 / half_pi.high));
    const TwoDoubles rough = exact_sum(angle_rad - count * parts[0], -count * parts[1]);
    const TwoDoubles fine = exact_sum(rough.high, -count * parts[2]);
    return {count, exact_sum(fine.high, (rough.low + fine.low) - count * parts[3])};
}

double sine_of_reduced(int quarter_turns, TwoDoubles rest) {
    const double value = quarter_turns % 2 == 0 ? sine_near_zero(rest) : cosine_near_zero(rest);
    return quarter_turns % 4 < 2 ? value : -value;
}

// The ratio must be between 0 and 1. Its angle is one from the table, plus a small one that a Taylor series gives.
TwoDoubles arc_tangent_up_to_one(double ratio) {
    static constexpr std::array<TwoDoubles, 9> angles_of_eighths{{{0, 0},
                                                                  {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                                                  {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                                                  {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                                                  {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                                                  {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                                                  {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                                                  {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                                                  {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};
    const int eighths = static_cast<int>(ratio * 8);
    const double known = eighths / 8.0;
    const double rest = (ratio - known) / (1 + ratio * known);
    const double square = rest * rest;
    const double series =
        polynomial(square, 1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11, 1.0 / 9, -1.0 / 7, 1.0 / 5, -1.0 / 3);
    const TwoDoubles sum = exact_sum(angles_of_eighths[eighths].high, rest);
    return {sum.high, sum.low + (angles_of_eighths[eighths].low + rest * square * series)};
}

TwoDoubles precise_difference(TwoDoubles a, TwoDoubles b) {
    const TwoDoubles sum = exact_sum(a.high, -b.high);
    return {sum.high, sum.low + (a.low - b.low)};
}

}  // namespace

double sine(double angle_rad) {
    if (!std::isfinite(angle_rad)) return no_answer;
    const auto [quarter_turns, rest] = reduced(std::abs(angle_rad));
    const double value = sine_of_reduced(quarter_turns, rest);
    return std::signbit(angle_rad) ? -value : value;
}

double cosine(double angle_rad) {
    if (!std::isfinite(angle_rad)) return no_answer;
    const auto [quarter_turns, rest] = reduced(std::abs(angle_rad));
    return sine_of_reduced(quarter_turns + 1, rest);
}

SineAndCosine sine_and_cosine(double angle_rad) {
    if (angle_rad == 0) return {angle_rad, 1};  // Most bodies are not turned at all.
    if (!std::isfinite(angle_rad)) return {no_answer, no_answer};
    const auto [quarter_turns, rest] = reduced(std::abs(angle_rad));
    const double value = sine_of_reduced(quarter_turns, rest);
    return {angle_rad < 0 ? -value : value, sine_of_reduced(quarter_turns + 1, rest)};
}

double arc_tangent(double y, double x) {
    if (std::isnan(y) || std::isnan(x)) return no_answer;
    const double rise = std::abs(y);
    const double run = std::abs(x);
    TwoDoubles angle{0, 0};
    if (rise > run) {
        angle = precise_difference(half_pi, arc_tangent_up_to_one(run / rise));
    } else if (rise > 0) {
        angle = arc_tangent_up_to_one(rise == run ? 1 : rise / run);  // Two infinities cannot be divided.
    }
    if (std::signbit(x)) angle = precise_difference({2 * half_pi.high, 2 * half_pi.low}, angle);
    return std::copysign(angle.high + angle.low, y);
}

double arc_sine(double ratio) {
    const double size = std::abs(ratio);
    if (size > 1) return no_answer;
    // The two forms are equal, and each loses less to rounding in its own range.
    return arc_tangent(ratio, std::sqrt(size < 0.75 ? 1 - size * size : (1 - size) * (1 + size)));
}

}  // namespace fox
