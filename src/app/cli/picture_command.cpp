#include "app/cli/picture_command.hpp"

#include <fmt/format.h>

#include "app/cli/output_check.hpp"
#include "app/pixel_budget.hpp"
#include "app/play/level_run.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/places_file.hpp"
#include "platform/input/input_devices.hpp"
#include "platform/render/cpu_canvas.hpp"

namespace fox {

Polyline hero_line(const LevelBundle& bundle, const InputRecording& run, int first_tick, std::optional<int> last_tick) {
    Simulation simulation(bundle.level, bundle.tuning, run.spawn);
    const GameState& state = simulation.state();
    Polyline line;
    for (InputPlayback playback(run.spans);
         last_tick ? state.tick < *last_tick : !playback.finished() && !state.is_won();) {
        simulation.tick(playback.next());
        if (state.tick >= first_tick && state.tick % 4 == 0) line.push_back(state.hero.motion.centre);
    }
    return line;
}

bool draw_picture(std::shared_ptr<const LevelBundle> bundle, const PictureCommandOptions& options,
                  const PictureRunAndMarks& contents, const DataFolder& data, Diagnostics& diagnostics) {
    auto loaded = DrawableLevel::create(std::move(bundle), diagnostics);
    if (!loaded || !check_pixel_budget(*loaded->assets, loaded->bundle->files.front(), diagnostics)) return false;
    std::string why_not;
    const auto gpu = options.backend == RenderBackend::gpu
                         ? Window::open(RenderBackend::gpu, Window::Use::pictures, why_not)
                         : nullptr;
    if (!why_not.empty())
        diagnostics.error(SourceLocation::start_of(options.output),
                          fmt::format("no GPU can draw this ({}); leave out --drawing", why_not));
    CpuCanvas cpu_canvas;
    CpuCanvas& canvas = gpu ? gpu->canvas() : cpu_canvas;
    if (!why_not.empty() || !canvas.load_font(data.font(), diagnostics) ||
        !canvas.load_sprites(loaded->assets->sprite_list(), diagnostics)) {
        return false;
    }

    LevelRun run(std::move(*loaded), contents.run.spawn);
    InputPlayback playback(contents.run.spans);
    while (options.tick ? run.simulation().state().tick < *options.tick : !playback.finished() && !run.is_won()) {
        run.tick(playback.next());
        run.renderer().take_sounds();
    }
    const FrameOptions frame{
        .size_px = options.size_px,
        .centre = options.centre,
        .whole_level = options.whole,
        .overlay = options.overlay ? std::optional(OverlayStats{}) : std::nullopt,
        .marks = {contents.line, contents.dots, contents.crosses},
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

bool picture(const PictureCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    if (!bundle) return false;
    std::vector<std::filesystem::path> sources = bundle->files;
    sources.insert(sources.end(), {options.inputs, options.reached, options.deaths});
    if (!check_output({options.output, OutputFile::Type::picture, options.force}, sources, diagnostics)) return false;
    const auto places = [&](const std::string& file) {
        return file.empty() ? Polyline{} : load_places(file, diagnostics);
    };
    const auto run = options.inputs.empty() ? InputRecording{}
                                            : load_inputs(options.inputs, bundle->level, bundle->tuning, diagnostics);
    const auto reached = places(options.reached);
    const auto deaths = places(options.deaths);
    if (!run || !reached || !deaths) return false;
    const Polyline line = options.route ? hero_line(*bundle, *run, 0, options.tick) : Polyline{};
    return draw_picture(bundle, options, {*run, line, *reached, *deaths}, data, diagnostics);
}

}  // namespace fox
