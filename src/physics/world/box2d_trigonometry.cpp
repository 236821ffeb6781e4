#include "physics/world/box2d_trigonometry.hpp"

#include "core/math/trigonometry.hpp"

void fox::link_box2d_trigonometry() {}

extern "C" {

float sinf(float angle_rad) {
    return static_cast<float>(fox::sine(angle_rad));
}

float cosf(float angle_rad) {
    return static_cast<float>(fox::cosine(angle_rad));
}

// Compilers call this in place of a sinf and a cosf of the same angle.
void sincosf(float angle_rad, float* sine, float* cosine) {
    const fox::SineAndCosine both = fox::sine_and_cosine(angle_rad);
    *sine = static_cast<float>(both.sine);
    *cosine = static_cast<float>(both.cosine);
}

float atan2f(float y, float x) {
    return static_cast<float>(fox::arc_tangent(y, x));
}

}  // extern "C"
