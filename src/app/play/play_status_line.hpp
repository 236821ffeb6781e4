#pragma once

#include "core/diagnostics.hpp"
#include "view/level_renderer.hpp"

namespace fox {

// The message at the bottom of the screen during a level. An error stays until the level is loaded again, and other
// messages disappear after a while.
class PlayStatusLine {
public:
    void show(std::string text);
    // These two also replace an error that is showing. `if_clean` is shown when there is not even a warning.
    void show_load_result(const Diagnostics& diagnostics, std::string if_clean);
    void show_load_failure(const Diagnostics& diagnostics);
    void advance(double frame_s);

    const StatusMessage& message() const { return message_; }
    bool is_still() const { return since_change_s_ > 0.5; }

private:
    void post(StatusMessage message, double seconds);

    StatusMessage message_;
    double left_s_ = 0;
    double since_change_s_ = 0;
};

}  // namespace fox
