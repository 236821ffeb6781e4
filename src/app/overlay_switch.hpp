#pragma once

#include "app/intent.hpp"
#include "view/overlay.hpp"

namespace fox {

// Whether the physics overlay is up, and its hold on time while it is.
class OverlaySwitch {
public:
    void handle(Request request) {
        if (request == Request::overlay) figures_ = figures_ ? std::nullopt : std::optional(OverlayFigures{});
        if (!figures_) return;
        if (request == Request::freeze) figures_->frozen = !figures_->frozen;
        if (request == Request::slow) figures_->time_scale = time_scale() > slowest_time_scale ? time_scale() / 4 : 1;
        if (request == Request::step) {
            figures_->frozen = true;
            ++steps_asked_;
        }
    }

    const std::optional<OverlayFigures>& figures() const { return figures_; }
    bool is_on() const { return figures_.has_value(); }
    bool is_frozen() const { return figures_ && figures_->frozen; }
    double time_scale() const { return figures_ ? figures_->time_scale : 1; }
    int take_steps() { return std::exchange(steps_asked_, 0); }

private:
    static constexpr double slowest_time_scale = 1.0 / 16;

    std::optional<OverlayFigures> figures_;
    int steps_asked_ = 0;
};

}  // namespace fox
