#include <benchmark/benchmark.h>

#include "app/data_folder.hpp"
#include "app/screens/screen_manager.hpp"
#include "bench/crate_yard.hpp"
#include "editor/editor.hpp"
#include "platform/render/cpu_canvas.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

constexpr double frame_s = 1.0 / 60;
constexpr Vec2 size_px{1280, 720};
const DataFolder data(TUMBLEFOX_DATA);

// Returns the file of a level with this many crates, or of the game's first level for 0.
fs::path level_with(int64_t crates, const TempFolder& folder) {
    return crates == 0 ? data.first_level() : folder.write("yard.json", crate_yard(static_cast<int>(crates)).json());
}

// Times a whole editor frame, including its panels and painting, during a drag. It drags the first entry of a type, or
// that entry's second point if it is terrain.
void drag(benchmark::State& timing, LevelSection section, const std::string& type) {
    const TempFolder folder;
    const EditorFolders folders{data.assets(), data.levels(), folder.path(), folder.path() / "drafts"};
    Diagnostics diagnostics;
    Editor editor(folders, data.font(), {},
                  LevelFileController::open(folders, level_with(timing.range(), folder), diagnostics).value());
    CpuCanvas canvas;
    canvas.load_font(data.font(), diagnostics);
    const auto frame = [&](UiEvent::Type event_type, Vec2 at_px) {
        editor.queue_events(std::array{UiEvent{.type = event_type, .at_px = at_px, .alt = true}});
        editor.advance(frame_s, size_px);
        canvas.paint(editor.draw_list(), static_cast<int>(size_px.x), static_cast<int>(size_px.y));
    };
    EditorState& state = editor.state();
    LevelEntryRef ref{section};
    while (state.session().entry_index()[ref].type != type) ++ref.index;
    state.focus_entry(ref);
    if (section == LevelSection::terrain)
        state.session().camera.look_at(state.session().entry(ref).points("points").at(1));
    state.checker.finish(state.session(), state.level.file_or_default());
    for (const auto event_type : {UiEvent::Type::move, UiEvent::Type::move, UiEvent::Type::press})
        frame(event_type, size_px / 2);
    double angle = 0;
    for ([[maybe_unused]] auto round : timing) frame(UiEvent::Type::move, size_px / 2 + direction(angle += 0.1) * 60);
    if (!state.session().document.is_mid_step()) timing.SkipWithError("nothing was dragged");
}
BENCHMARK_CAPTURE(drag, a_crate, LevelSection::objects, "crate")
    ->Arg(0)
    ->Arg(50'000)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag, a_point, LevelSection::terrain, "heightfield")
    ->Arg(0)
    ->Arg(50'000)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

// Platform services that do nothing, so that screens run without a window.
struct NullPlatformServices final : PlatformServices {
    bool preload_sprites(const UsedAssets& /*assets*/, Diagnostics& /*diagnostics*/) override { return true; }
    bool preload_sounds(const UsedAssets& /*assets*/, const ArtLibrary& /*art*/,
                        Diagnostics& /*diagnostics*/) override {
        return true;
    }
    std::string label_of(const ControlName& control) const override { return control; }
    ControlName key_of(AppRequest /*shortcut*/) const override { return ""; }
    std::string clipboard() const override { return ""; }
    void set_clipboard(const std::string& /*text*/) override {}
};

// Times from a press of F2 to the first painted picture, switching between the editor and play in turn.
void switch_with_f2(benchmark::State& timing) {
    const TempFolder folder;
    NullPlatformServices services;
    Diagnostics diagnostics;
    AppContext app(data, {folder.path(), folder.path()}, services,
                   load_bundle(data.first_level(), data.assets(), diagnostics), diagnostics);
    ScreenManager screens(app);
    screens.go_to(OpenEditor{level_with(timing.range(), folder)}, diagnostics);
    CpuCanvas canvas;
    canvas.load_font(data.font(), diagnostics);
    const auto frame = [&](const InputEvents& events) {
        const auto began = std::chrono::steady_clock::now();
        screens.advance(events, frame_s);
        canvas.paint(screens.draw(), static_cast<int>(size_px.x), static_cast<int>(size_px.y));
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    while (!screens.is_still()) frame({});
    double& worst_ms = timing.counters["worst_ms"].value;
    for ([[maybe_unused]] auto round : timing) {
        const std::string title = screens.screen().screen_output().title;
        const double seconds =
            frame({.requests = {AppRequest::edit}, .ui_events = {{.type = UiEvent::Type::key_down, .text = "F2"}}});
        if (screens.screen().screen_output().title == title) timing.SkipWithError("it did not switch");
        timing.SetIterationTime(seconds);
        worst_ms = std::max(worst_ms, 1000 * seconds);
        for (int settling = 0; settling < 5; ++settling) frame({});
    }
}
BENCHMARK(switch_with_f2)->Arg(0)->Arg(50'000)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fox::test
