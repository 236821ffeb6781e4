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
namespace {

// Frames of one size, laid out in rows from the top left.
class FrameSheet {
public:
    FrameSheet(int frames, Vec2 frame_px)
        : columns_(std::min(frames, most_columns)),
          size_px_{columns_ * frame_px.x, std::ceil(static_cast<double>(frames) / columns_) * frame_px.y} {}

    Vec2 size_px() const { return size_px_; }

    void add(const PixelView& frame) {
        const auto width = static_cast<size_t>(size_px_.x);
        pixels_.resize(width * static_cast<size_t>(size_px_.y));
        const auto left = static_cast<size_t>(added_ % columns_) * frame.width;
        const auto top = static_cast<size_t>(added_++ / columns_) * frame.height;
        for (size_t row = 0; std::cmp_less(row, frame.height); ++row)
            std::ranges::copy(frame.pixels.subspan(row * frame.width, frame.width),
                              &pixels_[(top + row) * width + left]);
    }

    std::string png() const {
        return PixelView{pixels_, static_cast<int>(size_px_.x), static_cast<int>(size_px_.y)}.png();
    }

private:
    static constexpr int most_columns = 4;

    int columns_;
    Vec2 size_px_;
    std::vector<uint32_t> pixels_;
    int added_ = 0;
};

// Returns the ticks after which frames are drawn. The last is the picture's own tick, or else the end of the run.
std::vector<int> ticks_of_frames(const LevelBundle& bundle, const PictureCommandOptions& options,
                                 const InputRecording& run) {
    int last = options.tick.value_or(0);
    if (!options.tick) {
        Simulation simulation(bundle.level, bundle.tuning, run.spawn);
        for (InputPlayback playback(run.spans); !playback.finished() && !simulation.state().is_won(); ++last)
            simulation.tick(playback.next());
    }
    std::vector<int> ticks;
    for (int tick = options.every; options.every > 0 && tick < last; tick += options.every) ticks.push_back(tick);
    ticks.push_back(last);
    return ticks;
}

}  // namespace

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
    const std::vector<int> ticks = ticks_of_frames(*bundle, options, contents.run);
    FrameSheet sheet(static_cast<int>(ticks.size()), options.size_px);
    if (!is_within_picture_limits(sheet.size_px())) {
        diagnostics.error(
            SourceLocation::start_of(options.output),
            fmt::format("{} frames of this size are too many for one picture; raise --every, or lower --size",
                        ticks.size()));
        return false;
    }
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
    const FrameOptions frame{
        .size_px = options.size_px,
        .centre = options.centre,
        .whole_level = options.whole,
        .overlay = options.overlay ? std::optional(OverlayStats{}) : std::nullopt,
        .marks = {contents.line, contents.dots, contents.crosses},
        .keys = InputBindings{}.key_names(false, [](const ControlName& key) { return InputDevices().label_of(key); })};
    const auto width = static_cast<int>(frame.size_px.x);
    const auto height = static_cast<int>(frame.size_px.y);
    for (const int tick : ticks) {
        while (run.simulation().state().tick < tick) {
            run.tick(playback.next());
            run.renderer().take_sounds();
        }
        const DrawList list = run.renderer().draw(run.simulation(), frame);
        const auto painted = gpu ? gpu->render_picture(list, width, height) : canvas.paint(list, width, height);
        if (!painted) {
            diagnostics.error(SourceLocation::start_of(options.output),
                              "the GPU cannot draw a picture of this size; leave out --drawing");
            return false;
        }
        sheet.add(*painted);
    }
    return write_file(options.output, sheet.png(), diagnostics);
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
