#pragma once

#include "core/diagnostics.hpp"
#include "view/stage.hpp"

namespace fox {

// The line at the foot of a level. An error stays until the level is read again; all else goes after a while.
class NoticeBoard {
public:
    void tell(std::string text);
    // These two take the place of an error too. `if_clean` is shown when there is not even a warning.
    void tell_of_reading(const Diagnostics& diagnostics, std::string if_clean);
    void tell_of_failure(const Diagnostics& diagnostics);
    void advance(double frame_s);

    const Notice& notice() const { return notice_; }
    bool is_still() const { return since_change_s_ > 0.5; }

private:
    void post(Notice notice, double seconds);

    Notice notice_;
    double left_s_ = 0;
    double since_change_s_ = 0;
};

}  // namespace fox
