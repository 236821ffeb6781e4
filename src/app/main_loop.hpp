#pragma once

#include <chrono>

#include "app/screens/screen_manager.hpp"
#include "platform/audio/audio_player.hpp"
#include "platform/input/input_devices.hpp"
#include "platform/window.hpp"

namespace fox {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point then) {
    return std::chrono::duration<double>(Clock::now() - then).count();
}

// Measures the times for the debug overlay. They are averaged over half a second so that they can be read.
class FrameTimer {
public:
    void add_frame(double frame_s, int ticks, double ticking_s, double drawing_s) {
        sums_ = {sums_.frames + 1, sums_.ticks + ticks, sums_.all_s + frame_s, sums_.ticking_s + ticking_s,
                 sums_.drawing_s + drawing_s};
        if (sums_.all_s < 0.5) return;
        times_ = {1000 * sums_.ticking_s / std::max(sums_.ticks, 1), 1000 * sums_.drawing_s / sums_.frames,
                  sums_.frames / sums_.all_s};
        if (sums_.ticks == 0) times_.tick_ms = 0;
        sums_ = {};
    }
    const OverlayStats::Times& times() const { return times_; }

private:
    struct Sums {
        int frames, ticks;
        double all_s, ticking_s, drawing_s;
    } sums_{};
    OverlayStats::Times times_{};
};

// Owns the real window, input devices and audio, and runs the game on them in real time.
class MainLoop final : public PlatformServices {
public:
    explicit MainLoop(std::unique_ptr<Window> window) : window_(std::move(window)) {}

    bool preload_sprites(const UsedAssets& assets, Diagnostics& diagnostics) override;
    bool preload_sounds(const UsedAssets& assets, const ArtLibrary& art, Diagnostics& diagnostics) override;
    std::string label_of(const ControlName& control) const override { return devices_.label_of(control); }
    ControlName key_of(AppRequest shortcut) const override { return InputDevices::key_of(shortcut); }
    std::string clipboard() const override { return InputDevices::clipboard(); }
    void set_clipboard(const std::string& text) override { InputDevices::set_clipboard(text); }

    enum class FrameResult { drawn, nothing_to_draw, game_over };

    // Reads the devices, advances the game and draws it, once. It never sleeps, so a browser's loop can call it too.
    FrameResult run_frame(ScreenManager& screens, AppContext& app);
    // Runs frames, and waits between them, until the game is over.
    void run(ScreenManager& screens, AppContext& app);

private:
    // Returns the seconds since the last call.
    double frame_seconds();
    void apply_screen_output(const Screen& screen, const Settings& settings);
    bool must_wait_for_sprites();
    void wait_for_next_frame();

    std::unique_ptr<Window> window_;
    InputDevices devices_;
    AudioPlayer audio_;
    FrameTimer frame_timer_;
    std::string title_;
    bool has_waited_for_sprites_ = false;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point next_frame_ = last_frame_;
};

}  // namespace fox
