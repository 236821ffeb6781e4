#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/output_check.hpp"
#include "app/main_loop.hpp"
#include "formats/io/file_io.hpp"
#include "formats/pack/open_pack.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/state_line.hpp"
#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

// The parts of a running game, in the order in which they depend on each other.
struct Game {
    Game(std::unique_ptr<Window> window, const DataFolder& data, std::shared_ptr<const LevelBundle> menu_bundle,
         Diagnostics& diagnostics)
        : loop(std::move(window)), app(data, PlayerFolders::find(), loop, std::move(menu_bundle), diagnostics) {}

    MainLoop loop;
    AppContext app;
    ScreenManager screens{app};
};

std::unique_ptr<Window> open_window(RenderBackend backend) {
    std::string why_not;
    auto window = Window::open(backend, Window::Use::play, why_not);
    if (window) return window;
    const std::string message =
        backend == RenderBackend::gpu
            ? fmt::format("no window with a GPU could be opened ({}); leave out --drawing.", why_not)
            : fmt::format(
                  "there is no display to open a window on ({}). `tumblefox replay` and `tumblefox picture` work "
                  "without one.",
                  why_not);
    fmt::print(stderr, "tumblefox: error: {}\n", message);
    os::show_unless_printed(message);
    return nullptr;
}

void print_state(const Simulation& simulation, int every) {
    const GameState& state = simulation.state();
    if (state.tick % every != 0 || state.outcome != Outcome::playing) return;
    print_to(stdout, state_line(simulation) + '\n');
}

// Returns the level that is loaded before the window opens. The menus take their art from it. A broken pack is
// reported here, so that no window opens for it.
std::shared_ptr<const LevelBundle> load_first_bundle(const PlayCommandOptions& options, const DataFolder& data,
                                                     Diagnostics& diagnostics) {
    const bool is_a_pack = !options.opens_editor && names_a_pack(options.level);
    if (is_a_pack && !(options.record.empty() && options.ghost.empty() && options.watch.empty())) {
        diagnostics.error(SourceLocation::start_of(options.level),
                          "a run belongs to one level, and this is a pack; name a level's JSON file");
        return nullptr;
    }
    if (Diagnostics found; !peek_at_pack(data.levels(), found) || (is_a_pack && !open_pack(options.level, found))) {
        diagnostics = found;
        return nullptr;
    }
    const bool names_a_level = !options.level.empty() && !options.opens_editor && !is_a_pack;
    return load_bundle(names_a_level ? std::filesystem::path(options.level) : data.first_level(), data.assets(),
                       diagnostics);
}

}  // namespace

bool play(const PlayCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_first_bundle(options, data, diagnostics);
    const OutputFile record_file{options.record, OutputFile::Type::inputs, options.force};
    if (!bundle || (!options.record.empty() && !check_output(record_file, bundle->files, diagnostics))) return false;
    std::optional<InputRecording> playback;
    if (!options.watch.empty()) {
        playback = load_inputs(options.watch, bundle->level, bundle->tuning, diagnostics);
        if (!playback) return false;
    }

    auto window = open_window(options.backend);
    if (!window || !window->canvas().load_font(data.font(), diagnostics)) return false;
    window->set_icon(bundle->art.folder + "/sprites/hud/icon.png");
    os::catch_hangup();
    print_diagnostics(diagnostics);
    const auto game = std::make_shared<Game>(std::move(window), data, bundle, diagnostics);
    AppContext& app = game->app;
    if (options.every > 0)
        app.on_tick = [every = options.every](const Simulation& simulation) { print_state(simulation, every); };
    // A recording or a ghost belongs to one level, so asking for one without naming a level opens the first level.
    const bool is_of_one_level = !options.level.empty() || !options.record.empty() || !options.ghost.empty();
    const PlayLevelRequest level_request{.file = bundle->files.front(),
                                         .ghost = options.ghost,
                                         .setup = {playback, {}, !options.record.empty()},
                                         .bundle = bundle};
    const ScreenRequest first = options.opens_editor ? ScreenRequest{OpenEditor{options.level, {}, true}}
                                : names_a_pack(options.level)
                                    ? ScreenRequest{OpenPackRequest{options.level, OpenPackRequest::Purpose::play}}
                                : is_of_one_level ? ScreenRequest{level_request}
                                                  : OpenTitle{};
    if (diagnostics.errors() > 0 || !game->screens.go_to(first, diagnostics)) return false;
    print_diagnostics(diagnostics);
    if (browser::is_present) {
        browser::run_frames([game] {
            if (game->screens.is_over()) throw std::runtime_error("the game has ended");
            game->loop.run_frame(game->screens, game->app);
        });
        return true;
    }
    game->loop.run(game->screens, app);
    if (!app.first_result || options.opens_editor) return true;

    const PlayController::Result& result = *app.first_result;
    const std::string recording_text = inputs_text(result.recording);
    const bool has_failed = !options.record.empty() && !write_file(options.record, recording_text, diagnostics);
    if (!options.record.empty() || playback) print_to(stdout, result.state_line + '\n');
    if (has_failed) print_to(stderr, "The recording could not be saved, so here it is:\n" + recording_text);
    return !has_failed;
}

}  // namespace fox
