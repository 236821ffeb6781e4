#pragma once

#include <chrono>

#include "app/play_screen.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "view/story.hpp"

namespace fox {

// The window and the speaker, and the loops that put a screen on them in real time.
class Theatre {
public:
    explicit Theatre(std::unique_ptr<Window> window) : window_(std::move(window)) {}

    // Reads what the level needs into the devices.
    std::optional<Production> ready(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics);
    void run(PlayScreen& screen);

    enum class Told { to_the_end, until_closed, not_at_all };
    Told tell(Story::Part part, const Tally& tally, const Art& art, Diagnostics& diagnostics);

private:
    using Clock = std::chrono::steady_clock;

    Happenings poll();
    // Since the last call.
    double frame_seconds();
    void show(const DrawList& list);
    void play_sound(const PlayScreen& screen);

    std::unique_ptr<Window> window_;
    Speaker speaker_;
    std::string music_file_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point next_frame_ = last_frame_;
};

}  // namespace fox
