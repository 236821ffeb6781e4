#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/long_task.hpp"
#include "app/cli/output_check.hpp"
#include "app/cli/prove_for_two.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/places_file.hpp"
#include "platform/os/os.hpp"
#include "prover/prove.hpp"

namespace fox {
namespace {

std::string point_text(Vec2 point) {
    return fmt::format("[{:.1f}, {:.1f}]", point.x, point.y);
}

std::string object_list_text(const Level& level, const std::vector<EntityId>& ids) {
    std::vector<std::string> names;
    for (const EntityId id : ids)
        names.push_back(fmt::format("{} at {}", level.objects[id].kind->name(), point_text(level.objects[id].at)));
    return fmt::format("{}", fmt::join(names, ", "));
}

ProofResult prove_in_time(const LevelBundle& bundle, const ProofRequest& request, double seconds) {
    SearchBudget budget = budget_for(seconds);
    const ProgressLine progress([&] { return progress_text(budget.progress); });
    return prove(bundle.level, bundle.tuning, request, budget);
}

// Returns the file for a run's number: won.inputs, won.2.inputs, won.3.inputs and so on.
std::filesystem::path numbered_file(std::filesystem::path file, size_t number) {
    return number == 1 ? file : file.replace_extension(fmt::format(".{}{}", number, file.extension().string()));
}

void check_outputs(const ProveCommandOptions& options, const LevelBundle& bundle, Diagnostics& diagnostics) {
    std::vector<std::filesystem::path> runs;
    // Each further run of --all takes an object that the earlier ones missed, which bounds their number.
    const size_t most_runs = options.output.empty() ? 0 : options.all ? 1 + bundle.level.objects.size() : 1;
    for (size_t number = 1; number <= most_runs; ++number) runs.push_back(numbered_file(options.output, number));
    std::error_code ignored;
    for (const std::filesystem::path& run : runs) {
        if (run == runs.front() || std::filesystem::exists(run, ignored))
            check_output({run, OutputFile::Type::inputs, options.force}, bundle.files, diagnostics);
    }
    if (options.reached.empty()) return;
    std::vector<std::filesystem::path> sources = bundle.files;
    sources.emplace_back(options.from);
    sources.insert(sources.end(), options.with.begin(), options.with.end());
    check_output({options.reached, OutputFile::Type::places, options.force}, sources, diagnostics);
    const auto resolved = [&](const std::string& file) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
    };
    if (std::filesystem::is_other(options.reached, ignored) || resolved(options.output) != resolved(options.reached))
        return;
    diagnostics.error(SourceLocation::start_of(options.reached),
                      "-o and --reached name the same file; give each its own");
}

std::string failure_text(const ProveCommandOptions& options, const Level& level, const ProofResult& result) {
    std::vector<EntityId> unreached = result.missed;
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const EntitySpec& spec = level.objects[id].spec;
        const auto is_near = [&](Vec2 place) { return level.objects[id].initial_bounds().grown(2).contains(place); };
        if (spec.is_goal ||
            (spec.is_spawn_point && std::none_of(result.reached.begin(), result.reached.end(), is_near)))
            unreached.push_back(id);
    }
    sort_unique(unreached);
    const bool at_a_hint = result.hints_reached < options.via.size();
    return fmt::format(
        "a winning run was not found {}. The nearest that he got to {} was {}. Not reached: {}. Try more --seconds, or "
        "hints with --via; --reached shows where he can go",
        os::was_interrupted() ? "before the interruption" : fmt::format("in {:g} s", options.seconds),
        at_a_hint ? "the hint " + point_text(options.via[result.hints_reached]) : "the goal",
        point_text(result.nearest), object_list_text(level, unreached));
}

bool report(const ProveCommandOptions& options, const Level& level, const ProofResult& result,
            Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (size_t run = 0; run < result.proofs.size(); ++run) {
        const auto& [recording, collected] = result.proofs[run];
        const std::filesystem::path file = numbered_file(options.output, run + 1);
        const bool saved = !options.output.empty() && write_file(file, inputs_text(recording), diagnostics);
        fmt::print("{}: won{} in {:.1f} s of play, with {} collected{}\n", options.level,
                   level.needs_two_players ? " by two players" : "", ticks_of(recording.spans) * tick_s,
                   collected.size(), saved ? "; the run is in " + file.string() : "");
    }
    if (result.is_untidy) {
        fmt::print("{}: {} before the run was tidied, so it may wander, and the same seed may give another\n",
                   options.level, os::was_interrupted() ? "interrupted" : "time ran out");
    }
    if (!options.reached.empty()) write_file(options.reached, places_text(result.reached), diagnostics);
    if (result.proofs.empty()) {
        diagnostics.error(SourceLocation::start_of(options.level), failure_text(options, level, result));
    } else if (options.all && !result.missed.empty()) {
        diagnostics.error(SourceLocation::start_of(options.level),
                          "a winning run that takes these was not found: " + object_list_text(level, result.missed));
    }
    if (!result.stranding_checkpoints.empty()) {
        diagnostics.error(
            SourceLocation::start_of(options.level),
            "a winning run from these was not found: " + object_list_text(level, result.stranding_checkpoints));
    } else if (options.checkpoints && !result.proofs.empty()) {
        fmt::print("{}: won from every checkpoint too\n", options.level);
    }
    return diagnostics.errors() == errors_before;
}

bool prove_for_two(const ProveCommandOptions& options, const JsonDocument& document, const LevelBundle& bundle,
                   Diagnostics& diagnostics) {
    if (!options.via.empty() || !options.reached.empty())
        diagnostics.error(SourceLocation::start_of(options.level),
                          "--via and --reached are for the search, which cannot play a level that needs two players");
    require_goal(options.level, bundle.level, diagnostics);
    check_outputs(options, bundle, diagnostics);
    const auto result = diagnostics.errors() > 0 ? std::nullopt : prove_by_replaying(options, bundle, diagnostics);
    if (!result) return false;
    lint_level(document, bundle.level, diagnostics);
    print_diagnostics(diagnostics);
    return report(options, bundle.level, *result, diagnostics);
}

}  // namespace

bool prove(const ProveCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto document = load_document(options.level, diagnostics);
    const auto bundle = document ? read_bundle(*document, data.assets(), diagnostics) : nullptr;
    if (!document || !bundle) return false;
    const Level& level = bundle->level;
    if (level.needs_two_players) return prove_for_two(options, *document, *bundle, diagnostics);
    const auto from =
        options.from.empty() ? InputRecording{} : load_inputs(options.from, level, bundle->tuning, diagnostics);
    if (!from) return false;
    if (from->spawn != RunStart{}) {
        diagnostics.error(SourceLocation::start_of(options.from),
                          "a proof begins at the level's start, and this run begins elsewhere");
    }
    if (from->assists() != Input{})
        diagnostics.error(SourceLocation::start_of(options.from),
                          "a proof uses no assists, and this run does; take out its \"#! assists\" lines");
    if (from->has_second_player())
        diagnostics.error(
            SourceLocation::start_of(options.from),
            R"(a proof is for one player, and this run has two; if the level needs both, give it "players": 2)");
    if (!options.with.empty() && !options.all)
        diagnostics.error(SourceLocation::start_of(options.with.front()),
                          "--with counts collectibles, so it needs --all");
    ProofRequest request{options.all, from->spans, options.via, options.checkpoints, options.seed};
    for (const std::string& file : options.with) {
        if (const auto run = load_winning_run(file, *bundle, diagnostics)) request.other_runs.push_back(run->spans);
    }
    require_goal(options.level, level, diagnostics);
    check_outputs(options, *bundle, diagnostics);
    if (diagnostics.errors() > 0) return false;
    lint_level(*document, level, diagnostics);
    print_diagnostics(diagnostics);
    return report(options, level, prove_in_time(*bundle, request, options.seconds), diagnostics);
}

}  // namespace fox
