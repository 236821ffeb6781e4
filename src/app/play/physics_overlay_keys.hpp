#pragma once

#include "app/input/mapped_input_event.hpp"
#include "view/hud/debug_overlay.hpp"

namespace fox {

// Handles the physics overlay's keys. They show or hide it and, while it is shown, freeze, slow or step time.
class PhysicsOverlayKeys {
public:
    void handle(AppRequest request) {
        if (request == AppRequest::toggle_overlay) stats_ = stats_ ? std::nullopt : std::optional(OverlayStats{});
        if (!stats_) return;
        if (request == AppRequest::freeze) stats_->frozen = !stats_->frozen;
        if (request == AppRequest::slow_motion)
            stats_->time_scale = time_scale() > slowest_time_scale ? time_scale() / 4 : 1;
        if (request == AppRequest::step) {
            stats_->frozen = true;
            ++steps_asked_;
        }
    }

    const std::optional<OverlayStats>& stats() const { return stats_; }
    bool is_on() const { return stats_.has_value(); }
    bool is_frozen() const { return stats_ && stats_->frozen; }
    double time_scale() const { return stats_ ? stats_->time_scale : 1; }
    int take_steps() { return std::exchange(steps_asked_, 0); }

private:
    static constexpr double slowest_time_scale = 1.0 / 16;

    std::optional<OverlayStats> stats_;
    int steps_asked_ = 0;
};

}  // namespace fox
