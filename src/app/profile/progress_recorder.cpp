#include "app/profile/progress_recorder.hpp"

#include <algorithm>

#include "formats/runs/inputs_file.hpp"
#include "game/kinds/pickups/golden_leaf.hpp"
#include "game/progress/cubs.hpp"
#include "game/replay/fingerprint.hpp"
#include "prover/search/input_sequences.hpp"

namespace fox {

void ProgressRecorder::change_record(std::function<void(LevelAchievements&)> edit) {
    if (key_.empty()) return;
    // The levels that the edit opens go into the same write.
    SaveData edited = profile_.save();
    edit(edited.levels[key_]);
    const std::vector<std::string> opened = pack_ != nullptr ? pack_->newly_open(edited) : std::vector<std::string>{};
    profile_.change_save([key = key_, edit = std::move(edit), opened](SaveData& save) {
        edit(save.levels[key]);
        for (const std::string& other : opened) save.levels[other].is_open = true;
    });
}

RunStart ProgressRecorder::resume(const LevelBundle& bundle) {
    if (key_.empty()) return {};
    const auto& checkpoint = profile_.save().record_of(key_).saved_checkpoint;
    const auto progress = checkpoint ? checkpoint->progress_in(bundle.level) : std::nullopt;
    if (!progress) return {};
    earlier_time_ = checkpoint->time;
    // A time that was partly spent on another version is no fair record for this one.
    if (checkpoint->fingerprint != fingerprint(bundle.level, bundle.tuning)) earlier_time_.is_assisted = true;
    return {saved_progress_ = *progress};
}

void ProgressRecorder::skip() {
    change_record([](LevelAchievements& record) { record.is_skipped = !record.is_won; });
}

void ProgressRecorder::start_again() {
    earlier_time_ = {};
    saved_progress_ = {};
    saved_leaves_ = 0;
    has_saved_win_ = false;
    was_edited_ = false;
    fingerprint_.clear();
}

CompletionTime ProgressRecorder::time(const LevelRun& run) const {
    const InputRecording& recording = run.recording();
    return earlier_time_ + CompletionTime{ticks_of(recording.spans),
                                          recording.assists() != Input{} || run.was_rewound(),
                                          recording.has_second_player() && !run.simulation().level().needs_two_players};
}

void ProgressRecorder::save_checkpoint(const LevelRun& run) {
    const Level& level = run.simulation().level();
    saved_progress_ = run.simulation().state().progress;
    const auto checkpoint = saved_progress_.checkpoint == no_entity
                                ? std::nullopt
                                : std::optional(SavedCheckpoint::of(level, saved_progress_, time(run), fingerprint_));
    change_record([checkpoint, found = leaves_among(level, saved_progress_.collected), leaves = leaves_of(level),
                   cubs = cubs_among(level, saved_progress_.latched)](LevelAchievements& record) {
        record.cubs.insert(cubs.begin(), cubs.end());
        if (checkpoint) record.saved_checkpoint = checkpoint;
        record.add_leaves(found, leaves);
    });
}

void ProgressRecorder::save_win(const LevelRun& run) {
    const AttemptProgress& progress = run.simulation().state().progress;
    const Level& level = run.simulation().level();
    const bool is_secret = run.simulation().state().won_by_secret_exit();
    record_before_ = key_.empty() ? LevelAchievements{} : profile_.save().record_of(key_);
    change_record([progress, is_secret, time = time(run), fingerprint = fingerprint_, medals = level.medals,
                   found = leaves_among(level, progress.collected), leaves = leaves_of(level),
                   cubs = cubs_among(level, progress.latched)](LevelAchievements& record) {
        record.add_win(progress);
        record.add_leaves(found, leaves);
        record.cubs.insert(cubs.begin(), cubs.end());
        record.found_secret_exit = record.found_secret_exit || is_secret;
        // The way to a secret exit is another course, so its time cannot be compared with the level's.
        if (!is_secret) record.add_time(time, fingerprint, medals);
    });
    if (!key_.empty() && !is_secret && profile_.can_save_in(profile_.slot()) && !was_edited_ &&
        can_be_a_ghost(run.recording()))
        save_ghost(run);
}

void ProgressRecorder::save_ghost(const LevelRun& run) {
    GhostStore& store = profile_.ghost_store();
    const std::filesystem::path file = profile_.best_run_file(key_, fingerprint_);
    if (store.exists(file)) {
        Diagnostics diagnostics;
        const LevelBundle& bundle = run.bundle();
        const auto source = store.read(file, diagnostics);
        const auto old = source ? read_inputs(*source, bundle.level, bundle.tuning, diagnostics) : std::nullopt;
        if (old && !time(run).beats({ticks_of(old->spans), old->assists() != Input{}})) return;
        if (!old) store.set_aside(file, first_message(diagnostics, Severity::error));
    }
    store.write(file, inputs_text(run.recording()));
}

void ProgressRecorder::update(const LevelRun& run) {
    // Editing a level that has been won restarts it. Editing it during a run restarts only the recording.
    if (has_saved_win_ && !run.is_won()) start_again();
    if (!fingerprint_.empty() && fingerprint_ != run.recording().fingerprint) {
        earlier_time_ = {time_so_far_.ticks, true, time_so_far_.is_for_two};
        was_edited_ = true;
    }
    fingerprint_ = run.recording().fingerprint;
    time_so_far_ = time(run);
    if (const bool was_won = std::exchange(has_saved_win_, run.is_won()); run.is_won()) {
        if (!was_won) save_win(run);
        return;
    }
    const Level& level = run.simulation().level();
    const AttemptProgress& now = run.simulation().state().progress;
    if (now.checkpoint != saved_progress_.checkpoint || now.latched != saved_progress_.latched ||
        (now.collected != saved_progress_.collected &&
         level.count_of(GoldenLeaf::name, now.collected) != saved_leaves_)) {
        saved_leaves_ = level.count_of(GoldenLeaf::name, now.collected);
        save_checkpoint(run);
    }
}

void ProgressRecorder::leave(const LevelRun& run) {
    update(run);
    if (!run.is_won() && run.simulation().state().progress.checkpoint != no_entity) save_checkpoint(run);
}

std::filesystem::path ProgressRecorder::best_run_file(const LevelRun& run) const {
    if (key_.empty() || !profile_.can_save_in(profile_.slot())) return {};
    const std::filesystem::path file = profile_.best_run_file(key_, run.recording().fingerprint);
    return profile_.ghost_store().exists(file) ? file : "";
}

bool ProgressRecorder::has_only_an_earlier_run(const LevelRun& run) const {
    if (key_.empty() || !best_run_file(run).empty()) return false;
    return std::ranges::any_of(profile_.save().record_of(key_).best, [&](const auto& best) {
        return best.first != run.recording().fingerprint &&
               profile_.ghost_store().exists(profile_.best_run_file(key_, best.first));
    });
}

std::optional<GhostRun> ProgressRecorder::best_ghost(const LevelRun& run) {
    const std::filesystem::path file = best_run_file(run);
    if (file.empty()) return std::nullopt;
    Diagnostics diagnostics;
    const auto source = profile_.ghost_store().read(file, diagnostics);
    GhostCheckResult checked = source ? check_ghost(*source, run.bundle())
                                      : GhostCheckResult{.why_not = first_message(diagnostics, Severity::error)};
    if (!checked.ghost) profile_.ghost_store().set_aside(file, checked.why_not);
    return std::move(checked.ghost);
}

}  // namespace fox
