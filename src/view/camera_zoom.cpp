#include "view/camera_zoom.hpp"

#include <cmath>
#include <utility>

#include "core/math/vec2.hpp"
#include "core/ticks.hpp"

namespace fox {
namespace {

constexpr double usual_wait_s = 2;
// If the view has to widen this soon after it began to close in, it closed too early, and waits longer the next time.
constexpr double early_closing_s = 4;
constexpr double long_wait_s = 5;
// A closer view must have this much room to spare, so that a speed on the border of two heights keeps the wider one.
constexpr double spare_room = 1.04;
// These are accelerations of the height's logarithm. One step out takes 0.4 s, and one step in takes 1.4 s.
constexpr double widening_per_s2 = 6;
constexpr double closing_per_s2 = 0.5;

}  // namespace

CameraZoom::CameraZoom(double needed_m)
    : target_m_(resting_height_for(needed_m)),
      height_m_(target_m_),
      height_before_m_(target_m_),
      wait_s_(usual_wait_s),
      since_closing_s_(early_closing_s) {}

void CameraZoom::advance(double needed_m) {
    since_closing_s_ += tick_s;
    if (resting_height_for(needed_m) > target_m_) {
        target_m_ = resting_height_for(needed_m);
        if (since_closing_s_ < early_closing_s) wait_s_ = long_wait_s;
    }
    // A need that is exactly a resting height comes from a region, and does not waver.
    const double enough_m =
        resting_height_for(needed_m == resting_height_for(needed_m) ? needed_m : needed_m * spare_room);
    unused_s_ = enough_m < target_m_ ? unused_s_ + tick_s : 0;
    most_needed_m_ = unused_s_ > 0 ? std::max(most_needed_m_, enough_m) : 0;
    if (unused_s_ >= wait_s_) {
        target_m_ = std::exchange(most_needed_m_, 0);
        wait_s_ = usual_wait_s;
        since_closing_s_ = 0;
        // The hero was slowing during the wait, so the view may soon close in further.
        unused_s_ = usual_wait_s / 2;
    }
    ease();
}

void CameraZoom::hold(double height_m) {
    target_m_ = resting_height_for(height_m);
    unused_s_ = 0;
    ease();
}

// A spring would never quite arrive. This brakes to a stop exactly on the target, where scenery needs no scaling.
void CameraZoom::ease() {
    height_before_m_ = height_m_;
    const double left = std::log(target_m_ / height_m_);
    const double acceleration = left > 0 || rate_ > 0 ? widening_per_s2 : closing_per_s2;
    const double wanted_rate = sign(left) * std::sqrt(1.8 * acceleration * std::abs(left));
    rate_ = approach(rate_, wanted_rate, acceleration * tick_s);
    height_m_ *= std::exp(rate_ * tick_s);
    if ((target_m_ - height_m_) * left <= 0) {
        height_m_ = target_m_;
        rate_ = 0;
    }
}

ViewZoom CameraZoom::at(double interpolation) const {
    return {height_before_m_ + (height_m_ - height_before_m_) * interpolation, target_m_};
}

}  // namespace fox
