#include "app/main_loop.hpp"

#include <thread>

#include "app/cli/commands.hpp"
#include "platform/os/browser.hpp"

namespace fox {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double idle_wait_s = 0.2;

}  // namespace

bool MainLoop::preload_sprites(const UsedAssets& assets, Diagnostics& diagnostics) {
    return window_->canvas().load_sprites(assets.sprite_list(), diagnostics);
}

bool MainLoop::preload_sounds(const UsedAssets& assets, const ArtLibrary& art, Diagnostics& diagnostics) {
    return audio_.load_sounds(art.folder + "/sounds", assets.sounds, diagnostics);
}

double MainLoop::frame_seconds() {
    const Clock::time_point now = Clock::now();
    return Seconds(now - std::exchange(last_frame_, now)).count();
}

// A driver may report vsync without waiting for it, so the frame rate is always capped. With vsync, the cap is a little
// above the screen's refresh rate.
void MainLoop::wait_for_next_frame() {
    const double rate_hz = window_->refresh_rate_hz() * (window_->has_vsync() ? 1.25 : 1);
    const auto period = std::chrono::duration_cast<Clock::duration>(Seconds(1 / rate_hz));
    next_frame_ = std::max(next_frame_ + period, Clock::now() - period);
    std::this_thread::sleep_until(next_frame_);
}

// A damaged audio file is reported, and the game continues without it.
void MainLoop::apply_screen_output(const Screen& screen, const Settings& settings) {
    const WindowAndMusicState screen_output = screen.screen_output();
    Diagnostics diagnostics;
    audio_.reconnect(diagnostics);
    audio_.play_music(screen_output.music, diagnostics);
    audio_.play_ambience(screen_output.ambience, diagnostics);
    audio_.set_volumes(screen_output.music_volume * settings.music, settings.effects);
    audio_.set_loops(screen_output.sound_loops);
    if (screen.pack() != nullptr) screen.pack()->files().show_paths_in(diagnostics);
    print_diagnostics(diagnostics);
    if (std::exchange(title_, screen_output.title) != screen_output.title) window_->set_title(title_);
    window_->apply_settings(settings);
    Window::show_pointer(screen_output.shows_pointer);
    Window::allow_screensaver(!screen_output.is_in_play);
    InputDevices::enable_text_input(screen_output.takes_text);
}

// The game stands still while a browser downloads the pictures that it needs.
bool MainLoop::must_wait_for_sprites() {
    if (window_->canvas().has_every_sprite()) return false;
    browser::report_frame(browser::FrameState::waiting);
    last_frame_ = Clock::now();
    has_waited_for_sprites_ = true;
    return true;
}

MainLoop::FrameResult MainLoop::run_frame(ScreenManager& screens, AppContext& app) {
    if (must_wait_for_sprites()) return FrameResult::nothing_to_draw;
    app.size_px = window_->size_px();
    InputEvents events = devices_.poll(app.size_px, window_->pixels_per_point());
    if (std::exchange(has_waited_for_sprites_, false)) events.requests.push_back(AppRequest::repaint);
    const double frame_s = frame_seconds();
    screens.advance(events, frame_s);
    const double ticking_s = seconds_since(last_frame_);
    const AppContext::Output output = std::exchange(app.output, {});
    print_to(stderr, output.messages);
    if (screens.is_over()) return FrameResult::game_over;

    apply_screen_output(screens.screen(), app.settings());
    audio_.play(output.sounds);
    for (const int pad : app.pads_to_rumble()) devices_.rumble(pad, output.rumble);
    if (must_wait_for_sprites()) return FrameResult::nothing_to_draw;  // A screen has just opened.
    browser::report_frame(screens.screen().screen_output().takes_text ? browser::FrameState::editing
                                                                      : browser::FrameState::playing);
    if (screens.is_still() || window_->is_hidden()) return FrameResult::nothing_to_draw;

    app.size_px = window_->size_px();
    const DrawList list = screens.draw();
    window_->draw(list);
    frame_timer_.add_frame(frame_s, output.ticks, ticking_s, seconds_since(last_frame_) - ticking_s);
    app.frame_times = frame_timer_.times();
    window_->present();
    window_->canvas().paint_ahead(list);
    devices_.find_gamepads();
    return FrameResult::drawn;
}

void MainLoop::run(ScreenManager& screens, AppContext& app) {
    while (true) {
        const FrameResult result = run_frame(screens, app);
        if (result == FrameResult::game_over) return;
        result == FrameResult::drawn ? wait_for_next_frame() : InputDevices::wait(idle_wait_s);
    }
}

}  // namespace fox
