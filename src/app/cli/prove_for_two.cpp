#include "app/cli/prove_for_two.hpp"

#include <fmt/format.h>

#include "formats/runs/inputs_file.hpp"
#include "game/replay/fingerprint.hpp"

namespace fox {
namespace {

// Returns the run as far as its win, with what it collected, or nothing if it has a death or an assist or does not win.
std::optional<WinningRun> replay_to_win(const InputRecording& run, const LevelBundle& bundle) {
    if (run.assists() != Input{} || run.spawn != RunStart{{.checkpoint = run.spawn.progress.checkpoint}})
        return std::nullopt;
    Simulation simulation(bundle.level, bundle.tuning, run.spawn);
    const GameState& state = simulation.state();
    for (InputPlayback playback(run.spans); !playback.finished() && !state.is_won();) simulation.tick(playback.next());
    if (!state.is_won() || state.progress.deaths > 0) return std::nullopt;
    WinningRun won{run, state.progress.collected};
    won.recording.truncate(state.tick);
    won.recording.fingerprint = fingerprint(bundle.level, bundle.tuning);
    return won;
}

std::optional<WinningRun> load_run_for_two(const std::string& file, const LevelBundle& bundle,
                                           Diagnostics& diagnostics) {
    const auto run = load_inputs_without_warnings(file, bundle.level, bundle.tuning, diagnostics);
    auto won = run ? replay_to_win(*run, bundle) : std::nullopt;
    if (run && !won)
        diagnostics.error(SourceLocation::start_of(file),
                          "this run does not win from the start or a checkpoint with no death and no assists, and "
                          "the search cannot mend a run for two players; play it again");
    return won;
}

}  // namespace

std::optional<ProofResult> prove_by_replaying(const ProveCommandOptions& options, const LevelBundle& bundle,
                                              Diagnostics& diagnostics) {
    const std::string first_file = options.from.empty() ? stored_run_path(options.level).string() : options.from;
    if (std::error_code ignored; options.from.empty() && !std::filesystem::exists(first_file, ignored)) {
        diagnostics.error(SourceLocation::start_of(options.level),
                          fmt::format("this level needs two players, and the search plays only one. Win it together "
                                      "with `--record {}`, and that run will be its proof",
                                      first_file));
        return std::nullopt;
    }
    const auto first = load_run_for_two(first_file, bundle, diagnostics);
    if (!first) return std::nullopt;
    if (first->recording.spawn != RunStart{}) {
        diagnostics.error(SourceLocation::start_of(first_file),
                          "a proof begins at the level's start, and this run begins elsewhere");
        return std::nullopt;
    }
    IdSet collected = first->collected;
    IdSet checkpoints;
    for (const std::string& file : options.with) {
        const auto other = load_run_for_two(file, bundle, diagnostics);
        if (!other) return std::nullopt;
        for (const EntityId id : other->collected) collected.insert(id);
        checkpoints.insert(other->recording.spawn.progress.checkpoint);
    }
    ProofResult result{.proofs = {*first}};
    for (EntityId id = 0; id < std::ssize(bundle.level.objects); ++id) {
        const EntitySpec& spec = bundle.level.objects[id].spec;
        if (spec.is_collectible && !collected.contains(id)) result.missed.push_back(id);
        if (options.checkpoints && spec.is_spawn_point && !checkpoints.contains(id))
            result.stranding_checkpoints.push_back(id);
    }
    return result;
}

}  // namespace fox
