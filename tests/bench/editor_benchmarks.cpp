#include <benchmark/benchmark.h>

#include "app/data_folder.hpp"
#include "app/shell.hpp"
#include "crate_yard.hpp"
#include "editor/editor.hpp"
#include "platform/canvas.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

constexpr double frame_s = 1.0 / 60;
constexpr Vec2 size_px{1280, 720};
const DataFolder data(TUMBLEFOX_DATA);

// With no crates, the first level.
fs::path level_with(int64_t crates, const Scratch& folder) {
    return crates == 0 ? data.first_level() : folder.write("yard.json", crate_yard(static_cast<int>(crates)).json());
}

// A whole frame, with its panels and painted, while the first entry of a type or the second point of one is dragged.
void drag(benchmark::State& timing, Part part, const std::string& type) {
    const Scratch folder;
    const EditorFolders folders{data.assets(), data.levels(), folder.path(), folder.path() / "drafts"};
    Diagnostics diagnostics;
    Editor editor(folders, data.font(), {},
                  OpenLevel::open(folders, level_with(timing.range(), folder), diagnostics).value());
    Canvas canvas;
    canvas.load_font(data.font(), diagnostics);
    const auto frame = [&](DeskEvent::Type type, Vec2 at_px) {
        editor.take(std::array{DeskEvent{.type = type, .at_px = at_px, .alt = true}});
        editor.advance(frame_s, size_px);
        canvas.paint(editor.picture(), static_cast<int>(size_px.x), static_cast<int>(size_px.y));
    };
    Desk& desk = editor.desk();
    Ref ref{part};
    while (desk.bench().survey()[ref].type != type) ++ref.index;
    desk.look_at(ref);
    if (part == Part::terrain) desk.bench().lens.look_at(desk.bench().entry(ref).points("points").at(1));
    desk.checker.finish(desk.bench(), desk.level.home());
    for (const auto type : {DeskEvent::Type::move, DeskEvent::Type::move, DeskEvent::Type::press})
        frame(type, size_px / 2);
    double angle = 0;
    for ([[maybe_unused]] auto round : timing) frame(DeskEvent::Type::move, size_px / 2 + direction(angle += 0.1) * 60);
    if (!desk.bench().manuscript.is_mid_step()) timing.SkipWithError("nothing was dragged");
}
BENCHMARK_CAPTURE(drag, a_crate, Part::objects, "crate")
    ->Arg(0)
    ->Arg(50'000)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag, a_point, Part::terrain, "heightfield")
    ->Arg(0)
    ->Arg(50'000)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

struct NoDevices final : Devices {
    bool stock_pictures(const Pickings& /*pickings*/, Diagnostics& /*diagnostics*/) override { return true; }
    bool stock_sounds(const Pickings& /*pickings*/, const Art& /*art*/, Diagnostics& /*diagnostics*/) override {
        return true;
    }
    std::string label_of(const Control& control) const override { return control; }
    Control key_of(Request /*shortcut*/) const override { return ""; }
    std::string clipboard() const override { return ""; }
    void set_clipboard(const std::string& /*text*/) override {}
};

// From the press of F2 to the painted picture on the other side, there and back in turn.
void switch_with_f2(benchmark::State& timing) {
    const Scratch folder;
    NoDevices devices;
    Diagnostics diagnostics;
    Lobby lobby(data, {folder.path(), folder.path()}, devices,
                load_bundle(data.first_level(), data.assets(), diagnostics), diagnostics);
    Shell shell(lobby);
    shell.go_to(ToEditor{level_with(timing.range(), folder)}, diagnostics);
    Canvas canvas;
    canvas.load_font(data.font(), diagnostics);
    const auto frame = [&](const Happenings& happenings) {
        const auto began = std::chrono::steady_clock::now();
        shell.advance(happenings, frame_s);
        canvas.paint(shell.draw(), static_cast<int>(size_px.x), static_cast<int>(size_px.y));
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    while (!shell.is_still()) frame({});
    double& worst_ms = timing.counters["worst_ms"].value;
    for ([[maybe_unused]] auto round : timing) {
        const std::string title = shell.screen().mood().title;
        const double seconds =
            frame({.requests = {Request::edit}, .desk = {{.type = DeskEvent::Type::key_down, .text = "F2"}}});
        if (shell.screen().mood().title == title) timing.SkipWithError("it did not switch");
        timing.SetIterationTime(seconds);
        worst_ms = std::max(worst_ms, 1000 * seconds);
        for (int settling = 0; settling < 5; ++settling) frame({});
    }
}
BENCHMARK(switch_with_f2)->Arg(0)->Arg(50'000)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fox::test
