#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

#include "app/clock.hpp"
#include "app/commands.hpp"
#include "app/output_check.hpp"
#include "formats/bundle.hpp"
#include "formats/inputs_file.hpp"
#include "formats/loose_ends.hpp"
#include "formats/places_file.hpp"
#include "formats/value_reader.hpp"
#include "prover/prove.hpp"

namespace fox {
namespace {

std::atomic<bool> interrupted = false;

std::string written(Vec2 point) {
    return fmt::format("[{:.1f}, {:.1f}]", point.x, point.y);
}

std::string listed(const Level& level, const std::vector<ThingId>& ids) {
    std::vector<std::string> names;
    for (const ThingId id : ids)
        names.push_back(fmt::format("{} at {}", level.objects[id].kind->name(), written(level.objects[id].at)));
    return fmt::format("{}", fmt::join(names, ", "));
}

void show_progress(const std::stop_token& finished, const Effort& effort, Clock::time_point began) {
    while (!finished.stop_requested()) {
        fmt::print(stderr, "\r{:.0f} s: {} states, {} minutes of play. Ctrl-C stops.", seconds_since(began),
                   effort.nodes.load(), effort.ticks.load() / ticks_per_second / 60);
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    fmt::print(stderr, "\r\x1b[K");
}

Verdict prove_in_time(const Bundle& bundle, const Challenge& challenge, double seconds) {
    const Clock::time_point began = Clock::now();
    Effort effort{static_cast<int>(std::max(1U, std::thread::hardware_concurrency())),
                  [&] { return interrupted || seconds_since(began) > seconds; }};
    static_cast<void>(std::signal(SIGINT, [](int) { interrupted = true; }));
    std::jthread progress;
    if (isatty(STDERR_FILENO) != 0) progress = std::jthread(show_progress, std::cref(effort), began);
    return prove(bundle.level, bundle.tuning, challenge, effort);
}

// won.inputs, won.2.inputs, won.3.inputs...
std::filesystem::path numbered(std::filesystem::path file, size_t number) {
    return number == 1 ? file : file.replace_extension(fmt::format(".{}{}", number, file.extension().string()));
}

void check_outputs(const ProveOptions& options, const Bundle& bundle, Diagnostics& diagnostics) {
    std::vector<std::filesystem::path> runs;
    // Each further run of --all takes an object that the earlier ones missed, which bounds their number.
    const size_t most_runs = options.output.empty() ? 0 : options.all ? 1 + bundle.level.objects.size() : 1;
    for (size_t number = 1; number <= most_runs; ++number) runs.push_back(numbered(options.output, number));
    std::error_code ignored;
    for (const std::filesystem::path& run : runs) {
        if (run == runs.front() || std::filesystem::exists(run, ignored))
            check_output({run, OutputFile::Sort::inputs, options.force}, bundle.files, diagnostics);
    }
    if (options.reached.empty()) return;
    std::vector<std::filesystem::path> sources = bundle.files;
    sources.emplace_back(options.from);
    check_output({options.reached, OutputFile::Sort::places, options.force}, sources, diagnostics);
    const auto resolved = [&](const std::string& file) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
    };
    if (std::filesystem::is_other(options.reached, ignored) || resolved(options.output) != resolved(options.reached))
        return;
    diagnostics.error(Place::start_of(options.reached), "-o and --reached name the same file; give each its own");
}

std::string why_not(const ProveOptions& options, const Level& level, const Verdict& verdict) {
    std::vector<ThingId> unreached = verdict.missed;
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        const Blueprint& blueprint = level.objects[id].blueprint;
        const auto is_near = [&](Vec2 place) { return level.objects[id].home().grown(2).contains(place); };
        if (blueprint.is_goal ||
            (blueprint.is_arrival && std::none_of(verdict.reached.begin(), verdict.reached.end(), is_near)))
            unreached.push_back(id);
    }
    sort_unique(unreached);
    const bool at_a_hint = verdict.hints_reached < options.via.size();
    return fmt::format(
        "a winning run was not found {}. The nearest that he got to {} was {}. Not reached: {}. Try more --seconds, or "
        "hints with --via; --reached shows where he can go",
        interrupted ? "before the interruption" : fmt::format("in {:g} s", options.seconds),
        at_a_hint ? "the hint " + written(options.via[verdict.hints_reached]) : "the goal", written(verdict.nearest),
        listed(level, unreached));
}

bool report(const ProveOptions& options, const Level& level, const Verdict& verdict, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (size_t run = 0; run < verdict.proofs.size(); ++run) {
        const auto& [recording, collected] = verdict.proofs[run];
        const std::filesystem::path file = numbered(options.output, run + 1);
        const bool saved = !options.output.empty() && write_file(file, inputs_text(recording), diagnostics);
        fmt::print("{}: won in {:.1f} s of play, with {} collected{}\n", options.level,
                   ticks_of(recording.stretches) * tick_s, collected.size(),
                   saved ? "; the run is in " + file.string() : "");
    }
    if (!options.reached.empty()) write_file(options.reached, places_text(verdict.reached), diagnostics);
    if (verdict.proofs.empty()) {
        diagnostics.error(Place::start_of(options.level), why_not(options, level, verdict));
    } else if (options.all && !verdict.missed.empty()) {
        diagnostics.error(Place::start_of(options.level),
                          "a winning run that takes these was not found: " + listed(level, verdict.missed));
    }
    if (!verdict.stranding.empty()) {
        diagnostics.error(Place::start_of(options.level),
                          "a winning run from these was not found: " + listed(level, verdict.stranding));
    } else if (options.checkpoints && !verdict.proofs.empty()) {
        fmt::print("{}: won from every checkpoint too\n", options.level);
    }
    return diagnostics.errors() == errors_before;
}

}  // namespace

bool prove(const ProveOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto document = load_document(options.level, diagnostics);
    const auto bundle = document ? read_bundle(*document, data.assets(), diagnostics) : nullptr;
    if (!document || !bundle) return false;
    const Level& level = bundle->level;
    const auto from =
        options.from.empty() ? Recording{} : load_inputs(options.from, level, bundle->tuning, diagnostics);
    if (!from) return false;
    if (from->beginning != Beginning{}) {
        diagnostics.error(Place::start_of(options.from),
                          "a proof begins at the level's start, and this run begins elsewhere");
    }
    if (from->assists() != Input{})
        diagnostics.error(Place::start_of(options.from),
                          "a proof uses no assists, and this run does; take out its \"#! assists\" lines");
    if (!level.has_a_goal()) {
        diagnostics.error(Place::start_of(options.level),
                          R"(this level has no goal; add {"type": "goal", "at": [x, y]} to its objects)");
    }
    check_outputs(options, *bundle, diagnostics);
    if (diagnostics.errors() > 0) return false;
    report_loose_ends(*document, level, diagnostics);
    flush(diagnostics);
    return report(
        options, level,
        prove_in_time(*bundle, {options.all, from->stretches, options.via, options.checkpoints}, options.seconds),
        diagnostics);
}

}  // namespace fox
