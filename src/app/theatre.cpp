#include "app/theatre.hpp"

#include <thread>

#include "app/commands.hpp"

namespace fox {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double resting_s = 0.2;

// The overlay's times, averaged over half a second so that they can be read.
class Stopwatch {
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
    const OverlayFigures::Times& times() const { return times_; }

private:
    struct Sums {
        int frames, ticks;
        double all_s, ticking_s, drawing_s;
    } sums_{};
    OverlayFigures::Times times_{};
};

}  // namespace

bool Theatre::stock_pictures(const Pickings& pickings, Diagnostics& diagnostics) {
    return window_->canvas().load_sprites(pickings.sprite_list(), diagnostics);
}

bool Theatre::stock_sounds(const Pickings& pickings, const Art& art, Diagnostics& diagnostics) {
    return speaker_.load_sounds(art.folder + "/sounds", pickings.sounds, diagnostics);
}

double Theatre::frame_seconds() {
    const Clock::time_point now = Clock::now();
    return Seconds(now - std::exchange(last_frame_, now)).count();
}

// Vsync can be promised and not kept, so frames are capped either way: with it, a little faster than the screen.
void Theatre::show(const DrawList& list) {
    window_->present();
    window_->canvas().paint_ahead(list);
    const double rate_hz = window_->refresh_rate_hz() * (window_->has_vsync() ? 1.25 : 1);
    const auto period = std::chrono::duration_cast<Clock::duration>(Seconds(1 / rate_hz));
    next_frame_ = std::max(next_frame_ + period, Clock::now() - period);
    std::this_thread::sleep_until(next_frame_);
}

// A damaged piece is reported, and the game goes on without it.
void Theatre::follow(const Mood& mood, const Settings& settings) {
    Diagnostics diagnostics;
    speaker_.reconnect(diagnostics);
    speaker_.play_music(mood.music, diagnostics);
    speaker_.play_ambience(mood.ambience, diagnostics);
    speaker_.set_volumes(mood.music_volume * settings.music, settings.effects);
    flush(diagnostics);
    if (std::exchange(title_, mood.title) != mood.title) window_->set_title(title_);
    window_->follow(settings);
    Window::show_pointer(mood.shows_pointer);
    Window::allow_screensaver(!mood.is_in_play);
    Senses::take_text(mood.takes_text);
}

void Theatre::run(Shell& shell, Lobby& lobby) {
    Stopwatch stopwatch;
    while (true) {
        lobby.size_px = window_->size_px();
        const Happenings happenings = senses_.poll(window_->pixels_per_point());
        const double frame_s = frame_seconds();
        shell.advance(happenings, frame_s);
        const double ticking_s = seconds_since(last_frame_);
        const Lobby::Output output = std::exchange(lobby.output, {});
        print_to(stderr, output.messages);
        if (shell.is_over()) return;

        follow(shell.screen().mood(), lobby.settings());
        speaker_.play(output.sounds);
        if (lobby.is_on_a_pad && lobby.settings().rumble) senses_.rumble(output.jolt);
        if (shell.is_still() || window_->is_hidden()) {
            Senses::wait(resting_s);
            continue;
        }
        lobby.size_px = window_->size_px();
        const DrawList list = shell.draw();
        window_->draw(list);
        stopwatch.add_frame(frame_s, output.ticks, ticking_s, seconds_since(last_frame_) - ticking_s);
        lobby.times = stopwatch.times();
        show(list);
        senses_.find_pads();
    }
}

}  // namespace fox
