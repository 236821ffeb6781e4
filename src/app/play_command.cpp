#include <fmt/core.h>

#include "app/campaign.hpp"
#include "app/commands.hpp"
#include "app/theatre.hpp"
#include "formats/inputs_file.hpp"
#include "formats/state_line.hpp"
#include "formats/text_file.hpp"
#include "prover/moves.hpp"

namespace fox {
namespace {

std::unique_ptr<Window> open_window(Drawing drawing) {
    std::string why_not;
    auto window = Window::open(drawing, Window::Use::play, why_not);
    if (window) return window;
    if (drawing == Drawing::gpu) {
        fmt::print(stderr, "tumblefox: error: no window with a GPU could be opened ({}); leave out --drawing.\n",
                   why_not);
    } else {
        fmt::print(stderr,
                   "tumblefox: error: there is no display to open a window on ({}). "
                   "`tumblefox replay` and `tumblefox picture` work without one.\n",
                   why_not);
    }
    return nullptr;
}

std::unique_ptr<PlayScreen> screen_for(std::shared_ptr<const Bundle> bundle, const std::optional<Recording>& playback,
                                       Theatre& theatre, const PlayOptions& options, const DataFolder& data,
                                       Diagnostics& diagnostics) {
    auto production = theatre.ready(std::move(bundle), diagnostics);
    if (!production) return nullptr;
    flush(diagnostics);
    const auto load_again = [&theatre, &data](const std::filesystem::path& file, Diagnostics& found) {
        return theatre.ready(load_bundle(file, data.assets(), found), found);
    };
    auto screen = std::make_unique<PlayScreen>(std::move(*production), load_again, playback);
    screen->on_tick = [every = options.every](const Simulation& simulation) {
        const State& state = simulation.state();
        if (every > 0 && state.tick % every == 0 && state.outcome == Outcome::playing) {
            fmt::print("{}\n", state_line(simulation));
            static_cast<void>(std::fflush(stdout));
        }
    };
    return screen;
}

bool play_campaign(const Art& art, Theatre& theatre, const PlayOptions& options, const DataFolder& data,
                   Diagnostics& diagnostics) {
    for (Campaign campaign(data.levels()); campaign.stop() != nullptr; campaign.go_on()) {
        const Campaign::Stop& stop = *campaign.stop();
        if (stop.level.empty()) {
            const Theatre::Told told = theatre.tell(stop.story, campaign.tally(), art, diagnostics);
            if (told != Theatre::Told::to_the_end) return told == Theatre::Told::until_closed;
            continue;
        }
        const auto screen = screen_for(load_bundle(stop.level, data.assets(), diagnostics), std::nullopt, theatre,
                                       options, data, diagnostics);
        if (!screen) return false;
        screen->lead_on(stop.is_bonus);
        theatre.run(*screen);
        if (!screen->wants_more()) break;
        const Session& won = screen->session();
        if (!won.is_won()) continue;
        campaign.add_win(won.simulation().level(), won.simulation().state().progress,
                         ticks_of(won.recording().stretches));
    }
    return true;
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

    auto window = open_window(options.drawing);
    if (!window || !window->canvas().load_font(data.font(), diagnostics)) return false;
    window->set_icon(bundle->art.folder + "/sprites/hud/icon.png");
    Theatre theatre(std::move(window));
    // A recording is of one level, so asking for one goes straight to the first.
    if (options.level.empty() && options.record.empty())
        return play_campaign(bundle->art, theatre, options, data, diagnostics);

    const auto screen = screen_for(bundle, playback, theatre, options, data, diagnostics);
    if (!screen) return false;
    theatre.run(*screen);
    const PlayScreen::Result result = screen->result();
    if (!options.record.empty() || playback) fmt::print("{}\n", result.state_line);
    if (options.record.empty() || write_file(options.record, inputs_text(result.recording), diagnostics)) return true;
    fmt::print(stderr, "The recording could not be saved, so here it is:\n{}", inputs_text(result.recording));
    return false;
}

}  // namespace fox
