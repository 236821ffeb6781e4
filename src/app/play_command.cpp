#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/output_check.hpp"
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
    print_to(stdout, state_line(simulation) + '\n');
}

}  // namespace

bool play(const PlayOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const std::filesystem::path level =
        options.level.empty() || options.edits ? data.first_level() : std::filesystem::path(options.level);
    const auto bundle = load_bundle(level, data.assets(), diagnostics);
    const OutputFile recording{options.record, OutputFile::Sort::inputs, options.force};
    if (!bundle || (!options.record.empty() && !check_output(recording, bundle->files, diagnostics))) return false;
    std::optional<Recording> playback;
    if (!options.watch.empty()) {
        playback = load_inputs(options.watch, bundle->level, bundle->tuning, diagnostics);
        if (!playback) return false;
    }

    auto window = open_window(options.drawing);
    if (!window || !window->canvas().load_font(data.font(), diagnostics)) return false;
    window->set_icon(bundle->art.folder + "/sprites/hud/icon.png");
    Senses::close_on_hangup();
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
    const std::string run = inputs_text(result.recording);
    const bool has_failed = !options.record.empty() && !write_file(options.record, run, diagnostics);
    if (!options.record.empty() || playback) print_to(stdout, result.state_line + '\n');
    if (has_failed) print_to(stderr, "The recording could not be saved, so here it is:\n" + run);
    return !has_failed;
}

}  // namespace fox
