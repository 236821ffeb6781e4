#pragma once

// The C library's trigonometry rounds differently from one system to the next, and one different bit can lose a
// recorded run. These functions use only + - * / and the square root, which IEEE 754 defines exactly, so they give the
// same bits everywhere. Where there is no answer, they return NaN.
namespace fox {

struct SineAndCosine {
    double sine;
    double cosine;
};

// These are within one unit in the last place for angles up to 1e8. For a larger angle, they give the answer for an
// angle that is nearer to it than the next double is.
double sine(double angle_rad);
double cosine(double angle_rad);
SineAndCosine sine_and_cosine(double angle_rad);

// The first is within two units in the last place, and the second within three. They treat zeros and infinities as
// atan2 and asin do.
double arc_tangent(double y, double x);
double arc_sine(double ratio);

}  // namespace fox
