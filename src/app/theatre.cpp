#include "app/theatre.hpp"

#include <fmt/core.h>

#include <thread>

namespace fox {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double resting_s = 0.2;

double seconds_since(std::chrono::steady_clock::time_point then) {
    return Seconds(std::chrono::steady_clock::now() - then).count();
}

bool has(const Happenings& happenings, Request request) {
    return std::find(happenings.requests.begin(), happenings.requests.end(), request) != happenings.requests.end();
}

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

std::optional<Production> Theatre::ready(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics) {
    auto production = Production::mount(std::move(bundle), button_key_names(), diagnostics);
    if (!production) return std::nullopt;
    const Art& art = production->bundle->art;
    if (!window_->canvas().load_sprites(production->pickings->sprite_list(), diagnostics) ||
        !speaker_.load_sounds(art.folder + "/sounds", production->pickings->sounds, diagnostics) ||
        !speaker_.play_ambience(art.theme.ambience, diagnostics)) {
        return std::nullopt;
    }
    window_->set_title(fmt::format("{} - Tumblefox", production->bundle->level.name));
    return production;
}

Happenings Theatre::poll() {
    Happenings happenings = poll_happenings();
    if (has(happenings, Request::full_screen)) window_->toggle_full_screen();
    return happenings;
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
void Theatre::play_sound(const PlayScreen& screen) {
    speaker_.play(screen.session().stage().take_sounds());
    if (const std::string wanted = screen.music_file(); wanted != music_file_) {
        Diagnostics diagnostics;
        speaker_.play_music(music_file_ = wanted, diagnostics);
        fmt::print(stderr, "{}", diagnostics.report());
    }
    speaker_.set_music_volume(screen.music_volume());
}

void Theatre::run(PlayScreen& screen) {
    Stopwatch stopwatch;
    std::optional<std::pair<const Stage*, std::string>> shown_at_rest;
    while (!screen.is_finished()) {
        const Happenings happenings = poll();
        screen.handle(happenings);
        const double frame_s = frame_seconds();
        const int ticks = screen.advance(frame_s);
        const double ticking_s = seconds_since(last_frame_);
        fmt::print(stderr, "{}", screen.take_messages());
        play_sound(screen);

        const Session& session = screen.session();
        Frame frame = screen.frame(window_->size_px());
        const std::pair<const Stage*, std::string> showing{&session.stage(), frame.notice.text};
        const bool is_unchanged = screen.is_paused() && happenings.requests.empty() && shown_at_rest == showing;
        shown_at_rest = screen.is_paused() ? std::optional(showing) : std::nullopt;
        if (is_unchanged || window_->is_hidden()) {
            wait_for_happenings(resting_s);
            continue;
        }
        if (frame.overlay) frame.overlay->times = stopwatch.times();
        const DrawList list = session.stage().draw(session.simulation(), frame);
        window_->draw(list);
        stopwatch.add_frame(frame_s, ticks, ticking_s, seconds_since(last_frame_) - ticking_s);
        show(list);
    }
}

Theatre::Told Theatre::tell(Story::Part part, const Tally& tally, const Art& art, Diagnostics& diagnostics) {
    Pickings pickings;
    ArtPicker picker(art, "", pickings, diagnostics);
    Story story(part, tally, picker, button_key_names());
    music_file_ = fmt::format("{}/music/{}.ogg", art.folder, "title");
    if (diagnostics.errors() > 0 || !window_->canvas().load_sprites(pickings.sprite_list(), diagnostics) ||
        !speaker_.play_ambience("", diagnostics) || !speaker_.play_music(music_file_, diagnostics)) {
        return Told::not_at_all;
    }
    speaker_.set_music_volume(1);
    window_->set_title("Tumblefox");
    while (!story.is_over()) {
        const Happenings happenings = poll();
        if (has(happenings, Request::close) || has(happenings, Request::quit)) return Told::until_closed;
        if (has(happenings, Request::pause)) story.skip();
        for (const auto& [button, down] : happenings.buttons) {
            if (down && button == Button::jump) story.turn_page();
        }
        if (window_->is_hidden()) {
            wait_for_happenings(resting_s);
            continue;
        }
        story.advance(std::min(frame_seconds(), TickPacer::stall_s));
        const DrawList list = story.draw(window_->size_px());
        window_->draw(list);
        show(list);
    }
    return Told::to_the_end;
}

}  // namespace fox
