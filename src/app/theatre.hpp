#pragma once

#include <chrono>

#include "app/clock.hpp"
#include "app/shell.hpp"
#include "platform/senses.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace fox {

// The real devices, and the loop that puts the game on them in real time.
class Theatre final : public Devices {
public:
    explicit Theatre(std::unique_ptr<Window> window) : window_(std::move(window)) {}

    bool stock_pictures(const Pickings& pickings, Diagnostics& diagnostics) override;
    bool stock_sounds(const Pickings& pickings, const Art& art, Diagnostics& diagnostics) override;
    std::string label_of(const Control& control) const override { return senses_.label_of(control); }
    Control key_of(Request shortcut) const override { return Senses::key_of(shortcut); }
    std::string clipboard() const override { return Senses::clipboard(); }
    void set_clipboard(const std::string& text) override { Senses::set_clipboard(text); }

    // Until the game is over.
    void run(Shell& shell, Lobby& lobby);

private:
    // Since the last call.
    double frame_seconds();
    void follow(const Mood& mood, const Settings& settings);
    void show(const DrawList& list);

    std::unique_ptr<Window> window_;
    Senses senses_;
    Speaker speaker_;
    std::string title_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point next_frame_ = last_frame_;
};

}  // namespace fox
