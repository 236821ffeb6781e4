#pragma once

#include <deque>

#include "app/app_context.hpp"
#include "app/input/input_mapper.hpp"
#include "app/input/touch_input.hpp"

namespace fox {

// Gets the input events and the time since the last frame, passes them to the current screen, and switches between
// screens. It is the whole game except for the window.
class ScreenManager {
public:
    explicit ScreenManager(AppContext& app) : app_(app) {}

    // Opens the requested screen. If that fails, it returns false and the current screen stays.
    bool go_to(const ScreenRequest& request, Diagnostics& diagnostics);
    bool is_over() const { return !screen_; }

    // Call these only while the game is not over.
    void advance(InputEvents events, double frame_s);
    DrawList draw() const;
    bool is_still() const;
    const Screen& screen() const { return *screen_; }

    // Returns the message that is being shown to the player, if any.
    std::string_view current_message() const { return messages_.empty() ? std::string_view() : messages_.front(); }

private:
    void handle(const MappedInputEvent& intent);
    void handle_screen_request();
    PlayerDevices::Joining joining() const;
    void advance_messages(double frame_s);

    AppContext& app_;
    TouchInput touch_input_;
    InputMapper input_mapper_{app_.players};
    bool had_second_player_ = false;
    std::unique_ptr<Screen> screen_;
    std::deque<std::string> messages_;
    size_t menu_depth_ = 0;
    double message_shown_s_ = 0;
    double since_change_s_ = 0;
};

}  // namespace fox
