// docs/performance.md says what each of these measures.

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <fmt/format.h>
#include <malloc.h>

#include <numeric>

#include "app/data_folder.hpp"
#include "app/play/level_run.hpp"
#include "bench/all_pairs.hpp"
#include "bench/crate_yard.hpp"
#include "formats/runs/inputs_file.hpp"
#include "platform/render/cpu_canvas.hpp"
#include "prover/prove.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

void tick_among(benchmark::State& timing) {
    const Level level = level_from(crate_yard(static_cast<int>(timing.range())).json());
    Simulation simulation(level, shipped_tuning());
    const auto tick_to_and_fro = [&] { simulation.tick(simulation.state().tick % 120 < 60 ? right : left); };
    for (int settling = 0; settling < 600; ++settling) tick_to_and_fro();
    for ([[maybe_unused]] auto round : timing) tick_to_and_fro();
}

// They pace in opposite directions, so that neither is ever in a bubble.
void tick_for_two_among(benchmark::State& timing) {
    const Level level = level_from(crate_yard(static_cast<int>(timing.range())).json());
    Simulation simulation(level, shipped_tuning());
    const auto tick_to_and_fro = [&] {
        simulation.tick(simulation.state().tick % 120 < 60 ? both(right, left) : both(left, right));
    };
    for (int settling = 0; settling < 600; ++settling) tick_to_and_fro();
    for ([[maybe_unused]] auto round : timing) tick_to_and_fro();
}

// Steps Box2D alone, with every crate already asleep. This is the least that simulating them all could cost.
void step_keeping_all(benchmark::State& timing) {
    b2World world({0, -40});
    b2PolygonShape box;
    box.SetAsBox(0.5F, 0.5F);
    for (int i = 0; i < timing.range(); ++i) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.awake = false;
        body.position = {static_cast<float>(crate_foot(i).x), static_cast<float>(crate_foot(i).y)};
        world.CreateBody(&body)->CreateFixture(&box, 200);
    }
    const auto step = [&] { world.Step(static_cast<float>(tick_s), 8, 3); };
    step();
    for ([[maybe_unused]] auto round : timing) step();
}

void shots_swept(benchmark::State& timing) {
    const Level level = level_from(jagged_room().json());
    Simulation simulation(level, shipped_tuning());
    GameState state = simulation.state();
    state.shots = shots_in_the_room(static_cast<int>(timing.range()), fast_shot_mps);
    simulation.restore(state);
    for (int spreading = 0; spreading < 20; ++spreading) simulation.tick({});
    for ([[maybe_unused]] auto round : timing) simulation.tick({});
}

void shots_all_pairs(benchmark::State& timing) {
    const Level level = level_from(jagged_room().json());
    std::vector<Shot> shots = shots_in_the_room(static_cast<int>(timing.range()), fast_shot_mps);
    for (int spreading = 0; spreading < 8; ++spreading) fly_all_pairs(shots, level.terrain);
    for ([[maybe_unused]] auto round : timing) fly_all_pairs(shots, level.terrain);
}

// The game's first level, with its recorded winning run.
struct FirstLevel {
    DataFolder data{TUMBLEFOX_DATA};
    Diagnostics diagnostics;
    std::shared_ptr<const LevelBundle> bundle = load_bundle(data.first_level(), data.assets(), diagnostics);
    InputRecording run =
        load_inputs(data.first_level().replace_extension(".inputs"), bundle->level, bundle->tuning, diagnostics)
            .value();
};

void first_level_replay(benchmark::State& timing) {
    const FirstLevel first;
    for ([[maybe_unused]] auto round : timing) {
        Simulation simulation(first.bundle->level, first.bundle->tuning);
        for (InputPlayback playback(first.run.spans); !playback.finished();) simulation.tick(playback.next());
        timing.counters["game_seconds"] = simulation.state().tick * tick_s;
    }
}

// The second player presses what the first did a moment before.
void first_level_for_two(benchmark::State& timing) {
    constexpr int behind_ticks = 30;
    const FirstLevel first;
    for ([[maybe_unused]] auto round : timing) {
        Simulation simulation(first.bundle->level, first.bundle->tuning);
        InputPlayback second(first.run.spans);
        for (InputPlayback playback(first.run.spans); !playback.finished();)
            simulation.tick(both(playback.next(), simulation.state().tick < behind_ticks ? nothing : second.next()));
    }
}

double thread_cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Compares the frames in which the view's height changed with those in which it did not.
void compare_zooming_frames(benchmark::State& timing, std::span<const double> frames_ms,
                            std::span<const double> scales) {
    std::vector<double> still_ms;
    std::vector<double> zooming_ms;
    for (size_t frame = 1; frame < frames_ms.size(); ++frame)
        (scales[frame] == scales[frame - 1] ? still_ms : zooming_ms).push_back(frames_ms[frame]);
    if (still_ms.empty() || zooming_ms.empty()) return;
    timing.counters["still_ms"] = mean_of(still_ms);
    timing.counters["zooming_ms"] = mean_of(zooming_ms);
    timing.counters["zooming_worst_ms"] = *std::max_element(zooming_ms.begin(), zooming_ms.end());
    timing.counters["zooming_ratio"] = mean_of(zooming_ms) / mean_of(still_ms);
}

// Times each frame (two ticks and a painted picture) to the end of the recording. The first frame has every tile to
// paint, so it is left out.
void time_frames(benchmark::State& timing, const std::shared_ptr<const LevelBundle>& bundle,
                 const InputRecording& run) {
    Diagnostics diagnostics;
    DrawableLevel loaded = DrawableLevel::create(bundle, diagnostics).value();
    CpuCanvas canvas;
    canvas.load_font(DataFolder(TUMBLEFOX_DATA).font(), diagnostics);
    canvas.load_sprites(loaded.assets->sprite_list(), diagnostics);
    LevelRun level_run(std::move(loaded), {});
    const auto height = static_cast<int>(timing.range());
    const int width = height * 16 / 9;
    const FrameOptions frame{.size_px = {1.0 * width, 1.0 * height}, .paints_ahead = true};
    std::vector<double> frames_ms;
    std::vector<double> scales;
    for ([[maybe_unused]] auto round : timing) {
        for (InputPlayback playback(run.spans); !playback.finished();) {
            const double began_ms = thread_cpu_ms();
            for (int tick = 0; tick < 2; ++tick) level_run.tick(playback.next());
            const DrawList list = level_run.renderer().draw(level_run.simulation(), frame);
            canvas.paint(list, width, height);
            canvas.paint_ahead(list);
            frames_ms.push_back(thread_cpu_ms() - began_ms);
            scales.push_back(level_run.renderer().viewport(frame).pixels_per_metre());
        }
    }
    const std::span later = std::span(frames_ms).subspan(1);
    timing.counters["mean_ms"] = mean_of(later);
    compare_zooming_frames(timing, frames_ms, scales);
    timing.counters["worst_ms"] = *std::max_element(later.begin(), later.end());
    constexpr size_t second = 60;
    double& busiest_ms = timing.counters["busiest_second_ms"].value;
    for (size_t from = 0; from + second <= later.size(); from += second) {
        const double mean_ms = mean_of(later.subspan(from, second));
        if (mean_ms > busiest_ms) timing.counters["from_tick"] = 2.0 * static_cast<double>(from);
        busiest_ms = std::max(busiest_ms, mean_ms);
    }
}

void frames_of_run(benchmark::State& timing, std::filesystem::path file) {
    Diagnostics diagnostics;
    const auto bundle = load_bundle(file, source_folder / "assets", diagnostics);
    time_frames(timing, bundle,
                load_inputs(file.replace_extension(".inputs"), bundle->level, bundle->tuning, diagnostics).value());
}

// Times a roll down a long hill at top speed, where new terrain scrolls in from two sides.
void frames_of_roll(benchmark::State& timing, const std::string& theme) {
    const TempFolder folder;
    const TestLevel hill{.terrain = {ground({{0, 0}, {10, 0}, {400, -130}})},
                         .more = fmt::format(R"("theme": "{}")", theme)};
    Diagnostics diagnostics;
    const auto file = folder.write("hill.json", hill.json());
    InputRecording run;
    run.add({Button::right}, 60);
    run.add({Button::right, Button::down}, 2000);
    time_frames(timing, load_bundle(file, source_folder / "assets", diagnostics), run);
}

// The fox steps to and fro between two regions, which lock the view on one point at its closest and at its widest. The
// still frames therefore paint no tiles at all, which is the hardest comparison for the zooming ones.
void frames_of_zoom(benchmark::State& timing, const std::string& theme) {
    const TempFolder folder;
    const TestLevel field{.terrain = {ground({{0, 0}, {85, 2}, {95, 0}, {105, 0}, {115, 3}, {200, 0}}, true)},
                          .start = {99, 0},
                          .more = fmt::format(R"("theme": "{}", "cameras": [
            {{"type": "lock", "from": [90, -5], "to": [100, 9], "at": [100, 3], "view_height": 10.5}},
            {{"type": "lock", "from": [100, -5], "to": [110, 9], "at": [100, 6], "view_height": 28}}])",
                                              theme)};
    Diagnostics diagnostics;
    const auto file = folder.write("field.json", field.json());
    InputRecording run;
    for (int lap = 0; lap < 3; ++lap) {
        for (const Button way : {Button::right, Button::left}) {
            run.add({way}, 30);
            run.add({}, 480);
        }
    }
    time_frames(timing, load_bundle(file, source_folder / "assets", diagnostics), run);
}

void load_level(benchmark::State& timing) {
    const std::string json = crate_yard(static_cast<int>(timing.range())).json();
    for ([[maybe_unused]] auto round : timing) {
        // The game loads a level into fresh memory pages. Without this, only the small level would reuse the last
        // round's pages.
        timing.PauseTiming();
        malloc_trim(0);
        timing.ResumeTiming();
        benchmark::DoNotOptimize(level_from(json).objects.size());
    }
}

void prove_level(benchmark::State& timing, const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const auto bundle = load_bundle(file, source_folder / "assets", diagnostics);
    for ([[maybe_unused]] auto round : timing) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        SearchBudget budget{static_cast<int>(std::thread::hardware_concurrency()),
                            [&] { return std::chrono::steady_clock::now() > deadline; }};
        timing.counters["won"] = static_cast<double>(prove(bundle->level, bundle->tuning, {}, budget).proofs.size());
        timing.counters["ticks"] = {static_cast<double>(budget.ticks), benchmark::Counter::kIsRate};
        timing.counters["nodes"] = {static_cast<double>(budget.nodes), benchmark::Counter::kIsRate};
    }
}

void register_levels() {
    for (const auto& file : levels_for_one()) {
        benchmark::RegisterBenchmark(("prove/" + file.stem().string()).c_str(), prove_level, file)
            ->Iterations(1)
            ->UseRealTime()
            ->Unit(benchmark::kSecond);
        benchmark::RegisterBenchmark(("frames/" + file.stem().string()).c_str(), frames_of_run, file)
            ->Arg(720)
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
    }
    for (const std::string theme : {"meadow", "caves", "peaks"}) {
        benchmark::RegisterBenchmark(("frames/zoom-" + theme).c_str(), frames_of_zoom, theme)
            ->Arg(720)
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
        benchmark::RegisterBenchmark(("frames/roll-" + theme).c_str(), frames_of_roll, theme)
            ->Arg(720)
            ->Arg(1080)
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
    }
}

BENCHMARK(load_level)->Arg(5000)->Arg(50'000)->Unit(benchmark::kMicrosecond)->Repetitions(3);
BENCHMARK(tick_among)->Arg(500)->Arg(50'000)->Unit(benchmark::kMicrosecond)->Repetitions(5);
BENCHMARK(tick_for_two_among)->Arg(500)->Unit(benchmark::kMicrosecond)->Repetitions(5);
BENCHMARK(first_level_for_two)->Unit(benchmark::kMicrosecond)->Repetitions(3);
BENCHMARK(step_keeping_all)->Arg(50'000)->Unit(benchmark::kMicrosecond)->Repetitions(3);
BENCHMARK(shots_swept)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMicrosecond)->Repetitions(5);
BENCHMARK(shots_all_pairs)->Arg(1000)->Unit(benchmark::kMicrosecond)->Iterations(10);
BENCHMARK(first_level_replay)->Unit(benchmark::kMicrosecond)->Repetitions(3);

// Reports each benchmark's lowest CPU time, and ends with the ratios that the game must meet.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_Tabular) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        const Run* least = nullptr;
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration &&
                (least == nullptr || run.GetAdjustedCPUTime() < least->GetAdjustedCPUTime()))
                least = &run;
        }
        if (least == nullptr) return;
        ConsoleReporter::ReportRuns({*least});
        microseconds_[least->run_name.function_name + "/" + least->run_name.args] = least->GetAdjustedCPUTime();
        if (least->counters.contains("game_seconds")) microseconds_["game"] = least->counters.at("game_seconds") * 1e6;
    }

    void Finalize() override {
        print("A tick among 50,000 objects / among 500", "tick_among/50000", "tick_among/500", "at most 1.2");
        print("A tick for two / for one, among 500 objects", "tick_for_two_among/500", "tick_among/500", "at most 2.2");
        print("The first level for two / for one", "first_level_for_two/", "first_level_replay/", "at most 2.2");
        print("Keeping 50,000 in Box2D / a tick among them", "step_keeping_all/50000", "tick_among/50000",
              "at least 100");
        print("1,000 shots, all pairs / swept", "shots_all_pairs/1000", "shots_swept/1000", "at least 50");
        print("10,000 shots / 1,000", "shots_swept/10000", "shots_swept/1000", "at most 12");
        print("Loading 50,000 objects / 5,000", "load_level/50000", "load_level/5000", "at most 12");
        print("The first level, game time / replay time", "game", "first_level_replay/", "at least 300");
    }

private:
    void print(std::string_view what, const std::string& over, const std::string& under, std::string_view aim) {
        if (!microseconds_.contains(over) || !microseconds_.contains(under)) return;
        GetOutputStream() << fmt::format("{:<46} {:8.2f}  ({})\n", what, microseconds_[over] / microseconds_[under],
                                         aim);
    }

    std::map<std::string, double> microseconds_;
};

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    fox::test::register_levels();
    fox::test::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
