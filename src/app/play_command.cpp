#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "app/commands.hpp"
#include "app/play_screen.hpp"
#include "formats/inputs_file.hpp"
#include "formats/state_line.hpp"
#include "formats/text_file.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace fox {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double resting_s = 0.2;

double seconds_since(Clock::time_point then) {
    return Seconds(Clock::now() - then).count();
}

struct Devices {
    Window& window;
    Speaker speaker;

    std::optional<Production> ready(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics) {
        auto production = Production::mount(std::move(bundle), button_key_names(), diagnostics);
        if (!production) return std::nullopt;
        const Art& art = production->bundle->art;
        const std::string& own_music = production->bundle->level.scenery.music;
        if (!window.canvas().load_sprites(production->sprites(), diagnostics) ||
            !speaker.load_sounds(art.folder + "/sounds", production->pickings->sounds, diagnostics) ||
            !speaker.play_ambience(art.theme.ambience, diagnostics) ||
            !speaker.play_music(own_music.empty() ? art.theme.music : own_music, diagnostics)) {
            return std::nullopt;
        }
        window.set_title(fmt::format("{} - Tumblefox", production->bundle->level.name));
        return production;
    }
};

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

// Vsync can be promised and not kept, so frames are capped either way: with it, a little faster than the screen.
Clock::duration frame_period(const Window& window) {
    const double rate = window.refresh_rate_hz() * (window.has_vsync() ? 1.25 : 1);
    return std::chrono::duration_cast<Clock::duration>(Seconds(1 / rate));
}

void run(PlayScreen& screen, Devices& devices) {
    auto& [window, speaker] = devices;
    Stopwatch stopwatch;
    Clock::time_point last_frame = Clock::now();
    Clock::time_point next_frame = last_frame;
    std::optional<std::pair<const Stage*, std::string>> shown_at_rest;
    while (!screen.is_finished()) {
        const Happenings happenings = poll_happenings();
        for (const Request request : happenings.requests) {
            if (request == Request::full_screen) window.toggle_full_screen();
        }
        screen.handle(happenings);

        const Clock::time_point now = Clock::now();
        const double frame_s = Seconds(now - std::exchange(last_frame, now)).count();
        const int ticks = screen.advance(frame_s);
        const double ticking_s = seconds_since(now);
        fmt::print(stderr, "{}", screen.take_messages());
        const Session& session = screen.session();
        speaker.play(session.stage().take_sounds());
        speaker.set_music_volume(screen.music_volume());

        Frame frame = screen.frame(window.size_px());
        const std::pair<const Stage*, std::string> showing{&session.stage(), frame.notice.text};
        const bool is_unchanged = screen.is_paused() && happenings.requests.empty() && shown_at_rest == showing;
        shown_at_rest = screen.is_paused() ? std::optional(showing) : std::nullopt;
        if (is_unchanged || window.is_hidden()) {
            wait_for_happenings(resting_s);
            continue;
        }
        if (frame.overlay) frame.overlay->times = stopwatch.times();
        const DrawList list = session.stage().draw(session.simulation(), frame);
        window.draw(list);
        stopwatch.add_frame(frame_s, ticks, ticking_s, seconds_since(now) - ticking_s);
        window.present();
        window.canvas().paint_ahead(list);
        next_frame = std::max(next_frame + frame_period(window), Clock::now() - frame_period(window));
        std::this_thread::sleep_until(next_frame);
    }
}

}  // namespace

bool play(const PlayOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const std::filesystem::path level =
        options.level.empty() ? data.first_level() : std::filesystem::path(options.level);
    const auto bundle = load_bundle(level, data.assets(), diagnostics);
    if (!bundle || (!options.record.empty() && !is_safe_output(options.record, bundle->files, diagnostics)))
        return false;
    std::optional<Recording> playback;
    if (!options.watch.empty()) {
        playback = load_inputs(options.watch, bundle->level, bundle->tuning, diagnostics);
        if (!playback) return false;
    }

    std::string why_not;
    const auto window = Window::open(options.drawing, Window::Use::play, why_not);
    if (!window && options.drawing == Drawing::gpu) {
        fmt::print(stderr, "tumblefox: error: no window with a GPU could be opened ({}); leave out --drawing.\n",
                   why_not);
        return false;
    }
    if (!window) {
        fmt::print(stderr,
                   "tumblefox: error: there is no display to open a window on ({}). "
                   "`tumblefox replay` and `tumblefox picture` work without one.\n",
                   why_not);
        return false;
    }
    window->set_icon(bundle->art.folder + "/sprites/hud/icon.png");
    Devices devices{*window};
    auto production =
        window->canvas().load_font(data.font(), diagnostics) ? devices.ready(bundle, diagnostics) : std::nullopt;
    if (!production) return false;
    flush(diagnostics);

    const auto load_again = [&](const std::filesystem::path& file, Diagnostics& found) {
        return devices.ready(load_bundle(file, data.assets(), found), found);
    };
    PlayScreen screen(std::move(*production), load_again, playback);
    screen.on_tick = [&](const Simulation& simulation) {
        const State& state = simulation.state();
        if (options.every > 0 && state.tick % options.every == 0 && state.outcome == Outcome::playing) {
            fmt::print("{}\n", state_line(simulation));
            static_cast<void>(std::fflush(stdout));
        }
    };
    run(screen, devices);

    const PlayScreen::Result result = screen.result();
    if (!options.record.empty() || playback) fmt::print("{}\n", result.state_line);
    if (options.record.empty() || write_file(options.record, inputs_text(result.recording), diagnostics)) return true;
    fmt::print(stderr, "The recording could not be saved, so here it is:\n{}", inputs_text(result.recording));
    return false;
}

}  // namespace fox
