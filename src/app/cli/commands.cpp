#include "app/cli/commands.hpp"

#include <fmt/format.h>

#include "app/cli/output_check.hpp"
#include "app/play/level_run.hpp"
#include "formats/io/file_io.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/json/value_reader.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/places_file.hpp"
#include "formats/runs/state_line.hpp"
#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "platform/input/input_devices.hpp"
#include "platform/render/cpu_canvas.hpp"

namespace fox {

void print_to(std::FILE* stream, std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
    static_cast<void>(std::fflush(stream));
}

void print_diagnostics(Diagnostics& diagnostics) {
    print_to(stderr, diagnostics.report());
    diagnostics = {};
}

bool check(const std::string& level, const DataFolder& data, Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return false;
    const auto loaded = LoadedLevel::create(read_bundle(*document, data.assets(), diagnostics), diagnostics);
    if (!loaded) return false;
    const Level& checked = loaded->bundle->level;
    lint_level(*document, checked, diagnostics);
    const auto counted = [](size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    const auto kind = [&](std::string_view name) { return counted(checked.count_of(name), name); };
    fmt::print("{}: ok, {:.0f} m wide, {} ({}, {}, {})\n", level, checked.extent.size().x,
               counted(checked.objects.size(), "object"), kind(Gem::name), kind(Checkpoint::name), kind(Goal::name));
    return true;
}

// Only the JSON syntax has to be valid, so that a level can be formatted while it still has other errors.
bool format_level(const std::string& level, bool in_place, Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return false;
    const std::string text = format_json(*document);
    if (in_place) return write_file(level, text, diagnostics);
    fmt::print("{}", text);
    return true;
}

bool replay(const ReplayOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    const auto recording =
        bundle ? load_inputs(options.inputs, bundle->level, bundle->tuning, diagnostics) : std::nullopt;
    if (!recording) return false;
    print_diagnostics(diagnostics);

    Simulation simulation(bundle->level, bundle->tuning, recording->spawn);
    const GameState& state = simulation.state();
    for (InputPlayback playback(recording->spans); !playback.finished() && state.outcome == Outcome::playing;) {
        if (options.every > 0 && state.tick > 0 && state.tick % options.every == 0)
            fmt::print("{}\n", state_line(simulation));
        simulation.tick(playback.next());
    }
    fmt::print("{}\n", state_line(simulation));
    return true;
}

bool picture(const PictureOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    auto loaded = LoadedLevel::create(load_bundle(options.level, data.assets(), diagnostics), diagnostics);
    if (!loaded) return false;
    const LevelBundle& bundle = *loaded->bundle;
    std::vector<std::filesystem::path> sources = bundle.files;
    sources.insert(sources.end(), {options.inputs, options.reached});
    if (!check_output({options.output, OutputFile::Type::picture, options.force}, sources, diagnostics)) return false;
    const auto recording = options.inputs.empty()
                               ? InputRecording{}
                               : load_inputs(options.inputs, bundle.level, bundle.tuning, diagnostics);
    const auto reached = options.reached.empty() ? Polyline{} : load_places(options.reached, diagnostics);
    std::string why_not;
    const auto gpu = options.backend == RenderBackend::gpu
                         ? Window::open(RenderBackend::gpu, Window::Use::pictures, why_not)
                         : nullptr;
    if (!why_not.empty())
        diagnostics.error(SourceLocation::start_of(options.output),
                          fmt::format("no GPU can draw this ({}); leave out --drawing", why_not));
    CpuCanvas cpu_canvas;
    CpuCanvas& canvas = gpu ? gpu->canvas() : cpu_canvas;
    if (!why_not.empty() || !recording || !reached || !canvas.load_font(data.font(), diagnostics) ||
        !canvas.load_sprites(loaded->assets->sprite_list(), diagnostics)) {
        return false;
    }

    LevelRun run(std::move(*loaded), recording->spawn);
    InputPlayback playback(recording->spans);
    const GameState& state = run.simulation().state();
    Polyline route;
    while (options.tick ? state.tick < *options.tick : !playback.finished() && !run.is_won()) {
        run.tick(playback.next());
        run.renderer().take_sounds();
        if (options.route && state.tick % 4 == 0) route.push_back(state.hero.motion.centre);
    }
    const FrameOptions frame{
        .size_px = options.size_px,
        .centre = options.centre,
        .whole_level = options.whole,
        .overlay = options.overlay ? std::optional(OverlayStats{}) : std::nullopt,
        .route = route,
        .reached = *reached,
        .keys = InputBindings{}.key_names(false, [](const ControlName& key) { return InputDevices().label_of(key); })};
    const DrawList list = run.renderer().draw(run.simulation(), frame);
    const auto width = static_cast<int>(frame.size_px.x);
    const auto height = static_cast<int>(frame.size_px.y);
    const auto painted = gpu ? gpu->render_picture(list, width, height) : canvas.paint(list, width, height);
    if (!painted)
        diagnostics.error(SourceLocation::start_of(options.output),
                          "the GPU cannot draw a picture of this size; leave out --drawing");
    return painted && write_file(options.output, painted->png(), diagnostics);
}

}  // namespace fox
