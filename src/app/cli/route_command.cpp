#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/long_task.hpp"
#include "app/cli/output_check.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/route_file.hpp"
#include "prover/route/route_follower.hpp"

namespace fox {
namespace {

std::optional<InputRecording> run_to_start_from(const RouteCommandOptions& options, const LevelBundle& bundle,
                                                Diagnostics& diagnostics) {
    if (options.from.empty()) {
        const StoredRunAndRoute stored{load_stored_run(options.level, bundle.level, bundle.tuning, diagnostics)};
        if (diagnostics.errors() > 0) return std::nullopt;
        return require_winning_run(options.level, bundle, stored, options.seconds, diagnostics);
    }
    return load_winning_run(options.from, bundle, diagnostics);
}

}  // namespace

bool write_route(const RouteCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    if (!bundle || !require_one_player(options.level, bundle->level, diagnostics)) return false;
    const std::filesystem::path file =
        options.output.empty() ? stored_route_path(options.level) : std::filesystem::path(options.output);
    std::vector<std::filesystem::path> sources = bundle->files;
    sources.push_back(options.from.empty() ? stored_run_path(options.level) : std::filesystem::path(options.from));
    if (!check_output({file, OutputFile::Type::authored, options.force}, sources, diagnostics)) return false;
    const auto run = run_to_start_from(options, *bundle, diagnostics);
    if (!run) return false;

    SearchBudget budget = budget_for(options.seconds);
    const Route route = [&] {
        const ProgressLine progress([] { return "Leaving out needless presses"; });
        return make_route(bundle->level, bundle->tuning, run->spans, budget);
    }();
    if (!write_file(file, route_text(route, bundle->level), diagnostics)) return false;
    fmt::print("{}: a route of {} leg{} is in {}\n", options.level, route.size(), route.size() == 1 ? "" : "s",
               file.string());
    return true;
}

}  // namespace fox
