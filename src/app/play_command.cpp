#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/theatre.hpp"
#include "formats/inputs_file.hpp"
#include "formats/state_line.hpp"
#include "formats/text_file.hpp"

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

void print_state(const Simulation& simulation, int every) {
    const State& state = simulation.state();
    if (state.tick % every != 0 || state.outcome != Outcome::playing) return;
    fmt::print("{}\n", state_line(simulation));
    static_cast<void>(std::fflush(stdout));
}

}  // namespace

bool play(const PlayOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const std::filesystem::path level =
        options.level.empty() || options.edits ? data.first_level() : std::filesystem::path(options.level);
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
    flush(diagnostics);
    Lobby lobby(data, PlayerFolders::find(), theatre, bundle, diagnostics);
    if (options.every > 0)
        lobby.on_tick = [&](const Simulation& simulation) { print_state(simulation, options.every); };
    // A recording or a ghost is of one level, so asking for one goes straight to the first.
    const bool is_of_one_level = !options.level.empty() || !options.record.empty() || !options.ghost.empty();
    const ToLevel way{
        .file = level, .ghost = options.ghost, .setup = {playback, {}, !options.record.empty()}, .bundle = bundle};
    const Destination first = options.edits     ? Destination{ToEditor{options.level, {}, true}}
                              : is_of_one_level ? Destination{way}
                                                : ToTitle{};
    Shell shell(lobby);
    if (diagnostics.errors() > 0 || !shell.go_to(first, diagnostics)) return false;
    flush(diagnostics);
    theatre.run(shell, lobby);
    if (!lobby.first_result || options.edits) return true;

    const Play::Result& result = *lobby.first_result;
    if (!options.record.empty() || playback) fmt::print("{}\n", result.state_line);
    if (options.record.empty() || write_file(options.record, inputs_text(result.recording), diagnostics)) return true;
    fmt::print(stderr, "The recording could not be saved, so here it is:\n{}", inputs_text(result.recording));
    return false;
}

}  // namespace fox
