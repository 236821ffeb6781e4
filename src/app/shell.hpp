#pragma once

#include <deque>

#include "app/controls.hpp"
#include "app/lobby.hpp"

namespace fox {

// The whole game but for its window: it takes happenings and time, and leads from screen to screen.
class Shell {
public:
    explicit Shell(Lobby& lobby) : lobby_(lobby) {}

    // If it cannot, the screen that there was stays.
    bool go_to(const Destination& destination, Diagnostics& diagnostics);
    bool is_over() const { return !screen_; }

    // These are only for a game that is not over.
    void advance(const Happenings& happenings, double frame_s);
    DrawList draw() const;
    bool is_still() const;
    const Screen& screen() const { return *screen_; }

    // What the player is being told.
    std::string_view news() const { return news_.empty() ? std::string_view() : news_.front(); }

private:
    void handle(const Intent& intent);
    void follow_destination();
    void advance_news(double frame_s);

    Lobby& lobby_;
    Controls controls_;
    std::unique_ptr<Screen> screen_;
    std::deque<std::string> news_;
    size_t menu_depth_ = 0;
    double news_shown_s_ = 0;
    double since_change_s_ = 0;
};

}  // namespace fox
