#include "app/play/ghost_race.hpp"

#include <fmt/format.h>

#include "formats/runs/inputs_file.hpp"
#include "game/replay/fingerprint.hpp"

namespace fox {
namespace {

constexpr int longest_race_minutes = 30;

bool is_for_another(const InputRecording& recording, const LevelBundle& bundle) {
    return recording.is_for_another_version(fingerprint(bundle.level, bundle.tuning));
}

GhostCheckResult replay_as_ghost(const std::filesystem::path& file, const InputRecording& recording,
                                 const LevelBundle& bundle) {
    const std::string name = file.filename().string();
    if (recording.has_second_player())
        return {.why_not = fmt::format("{} was played by two, so it cannot be a ghost.", name)};
    if (!can_be_a_ghost(recording))
        return {.why_not = fmt::format("{} was rewound or begun midway, so it cannot be a ghost.", name)};

    GhostRun ghost_run{file.stem().string(), recording};
    Simulation simulation(bundle.level, bundle.tuning);
    const GameState& state = simulation.state();
    for (InputPlayback playback(recording.spans); state.outcome == Outcome::playing;) {
        if (playback.finished() || state.tick > longest_race_minutes * 60 * ticks_per_second)
            return {.why_not =
                        fmt::format("{} does not win this level within {} minutes.", name, longest_race_minutes)};
        simulation.tick(playback.next());
        ghost_run.splits.try_emplace(state.progress.checkpoint, state.tick);
    }
    ghost_run.time = {state.tick, recording.assists() != Input{}};
    return {std::move(ghost_run)};
}

// Returns the files that exist, with the faster run first.
std::vector<std::filesystem::path> stored_runs_to_race(const std::filesystem::path& level) {
    std::vector<std::filesystem::path> runs;
    for (const auto& file : {stored_run_path(level, ways::fast), stored_run_path(level)}) {
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) runs.push_back(file);
    }
    return runs;
}

}  // namespace

bool can_be_a_ghost(const InputRecording& recording) {
    return recording.spawn == RunStart{} && !recording.assists().has(Assist::rewound) && !recording.has_second_player();
}

bool is_ghost_candidate(const std::filesystem::path& file, const LevelBundle& bundle) {
    Diagnostics ignored;
    const auto recording = load_inputs(file, bundle.level, bundle.tuning, ignored);
    return recording && !is_for_another(*recording, bundle);
}

GhostCheckResult check_ghost(const std::filesystem::path& file, const LevelBundle& bundle) {
    Diagnostics diagnostics;
    const auto source = read_text_file(file, diagnostics);
    return source ? check_ghost(*source, bundle)
                  : GhostCheckResult{.why_not = first_message(diagnostics, Severity::error)};
}

GhostCheckResult check_ghost(const SourceText& source, const LevelBundle& bundle) {
    const std::filesystem::path file = source.file();
    Diagnostics diagnostics;
    const auto recording = read_inputs(source, bundle.level, bundle.tuning, diagnostics);
    if (!recording) return {.why_not = first_message(diagnostics, Severity::error)};
    if (is_for_another(*recording, bundle))
        return {.why_not = fmt::format("{} was played on another level, or another version of this one.",
                                       file.filename().string())};
    return replay_as_ghost(file, *recording, bundle);
}

GhostCheckResult stored_ghost(const std::filesystem::path& level, const LevelBundle& bundle) {
    GhostCheckResult checked{.why_not = "This level has no stored run to race."};
    for (const std::filesystem::path& file : stored_runs_to_race(level)) {
        Diagnostics diagnostics;
        auto recording = load_inputs(file, bundle.level, bundle.tuning, diagnostics);
        if (recording) recording->fingerprint = fingerprint(bundle.level, bundle.tuning);
        checked = recording ? replay_as_ghost(file, *recording, bundle)
                            : GhostCheckResult{.why_not = first_message(diagnostics, Severity::error)};
        if (checked.ghost) break;
    }
    return checked;
}

bool has_stored_ghost(const std::filesystem::path& level) {
    return !stored_runs_to_race(level).empty();
}

GhostRace::GhostRace(GhostRun ghost_run, std::shared_ptr<const LevelBundle> bundle)
    : ghost_run_(std::move(ghost_run)),
      bundle_(std::move(bundle)),
      simulation_(bundle_->level, bundle_->tuning),
      playback_(ghost_run_.recording.spans) {}

void GhostRace::tick(const Simulation& player) {
    simulation_.tick(playback_.next());
    count_down(split_shown_ticks_);
    const EntityId checkpoint = player.state().progress.checkpoint;
    if (checkpoint == no_entity || passed_.contains(checkpoint) || !ghost_run_.splits.contains(checkpoint)) return;
    passed_.insert(checkpoint);
    behind_ticks_ = player.state().tick - ghost_run_.splits.at(checkpoint);
    split_shown_ticks_ = 4 * ticks_per_second;
}

}  // namespace fox
