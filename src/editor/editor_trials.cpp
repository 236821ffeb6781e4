#include <fmt/format.h>

#include "editor/editor_state.hpp"
#include "formats/io/file_io.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/hero/safe_spawn.hpp"
#include "game/replay/fingerprint.hpp"

// The part of EditorState that tries the level: test play, the prover and the model player.
namespace fox {
namespace {

std::string no_proof_text(const TrialRequest& request, const TrialOutcome& result) {
    const std::string nearest = fmt::format("{:.0f}, {:.0f}", result.nearest.x, result.nearest.y);
    if (result.hints_reached < request.via.size())
        return fmt::format("Waypoint {} was not reached. It got as near as {}.", result.hints_reached + 1, nearest);
    return fmt::format(
        "No winning run was found, which does not mean that there is none. It got as near as {}. Waypoints (W) can "
        "guide it.",
        nearest);
}

std::string collectibles_text(const TrialOutcome& result) {
    if (!result.missed.empty())
        return fmt::format(" No win was found that takes the {} ringed in red.", result.missed.size());
    return result.runs == 1 ? " That run takes every collectible."
                            : fmt::format(" Between them, {} runs take every collectible.", result.runs);
}

}  // namespace

std::shared_ptr<const LevelBundle> EditorState::playable_bundle() {
    tool_->stop(true);
    const BackgroundChecker::Report& report = checker.finish(session(), level.file_or_default());
    if (report.bundle) return report.bundle;
    show_message("It cannot be played yet: " + report.findings.front().message, true);
    focus_entry(report.findings.front().entry);
    return nullptr;
}

void EditorState::offer_link() {
    const auto bundle = playable_bundle();
    if (!bundle) return;
    if (bundle->own_files.empty()) return browser::offer_link(session().document.composed().text);
    show_message(fmt::format("A link holds only the level, and this one needs {}. Export it as a pack instead.",
                             bundle->own_files.front().filename().string()),
                 true);
}

void EditorState::play(bool from_the_pointer) {
    const auto bundle = playable_bundle();
    if (!bundle) return;
    test_play = TestPlayRequest{bundle};
    if (!from_the_pointer || !pointer) return;
    const Bounds extent = bundle->level.extent;
    const double x = std::max(extent.min.x + 0.6, std::min(pointer->x, extent.max.x - 0.6));
    const auto safe_near = [&](Vec2 point) {
        const Vec2 centre = hero_centre_at(bundle->level, bundle->tuning, point);
        return safe_centre_near(bundle->level, bundle->tuning, AttemptProgress{}, centre);
    };
    std::optional<Vec2>& centre = test_play->spawn.hero_centre = safe_near({x, pointer->y});
    const auto ground = bundle->level.terrain.ground_below({x, pointer->y}, 2 * world_limit_m);
    if (!centre && ground) centre = safe_near({x, ground->y});
    if (centre) return;
    test_play.reset();
    show_message("There is no safe ground near the pointer to play from.", true);
}

bool EditorState::keep_win(const LevelBundle& bundle, const InputRecording& recording) {
    if (recording.spawn != RunStart{} || (recording.has_second_player() && !bundle.level.needs_two_players))
        return false;
    Simulation replay(bundle.level, bundle.tuning);
    for (InputPlayback playback(recording.spans); !playback.finished();) replay.tick(playback.next());
    if (replay.state().outcome != Outcome::won) return false;
    prover_job_.reset();
    proof_ = recording;
    proved_revision_ = session().revision();
    return true;
}

std::unique_ptr<TrialJob> EditorState::start_trial(TrialRequest request) const {
    request.assets = folders.assets.string();
    request.level_file = level.file_or_default().string();
    request.level_text = session().document.composed().text;
    return std::make_unique<TrialJob>(std::move(request));
}

void EditorState::prove() {
    const auto bundle = playable_bundle();
    if (!bundle) return;
    if (!bundle->level.has_a_goal()) return show_message("There is no goal to search for.", true);
    if (bundle->level.needs_two_players)
        return show_message(
            "The prover plays only one fox. Win it together from the start (Shift+F2), and F7 stores that run.", true);
    prover_job_ = start_trial({.all_collectibles = proves_all_collectibles, .via = waypoints});
    bundle_being_proved_ = bundle;
    missed.clear();
    message = {};
    proved_revision_ = session().revision();
    proof_.reset();
}

void EditorState::poll_prover(bool is_idle) {
    const auto result = prover_job_->poll();
    reached = prover_job_->reached();
    if (!result) return;
    const auto job = std::exchange(prover_job_, nullptr);
    const auto bundle = std::exchange(bundle_being_proved_, nullptr);
    if (!result->failure.empty()) return show_message("The prover could not search. " + result->failure, true);
    if (Diagnostics ignored; result->runs > 0)
        proof_ = read_inputs({"", result->run}, bundle->level, bundle->tuning, ignored);
    if (!proof_) return show_message(no_proof_text(job->request(), *result), true);
    const bool wants_all = job->request().all_collectibles;
    if (wants_all) missed = result->missed;
    show_message(
        fmt::format("{} won in {:.1f} s.{}{}", has_proof() ? "It can be" : "Before your last changes, it could be",
                    ticks_of(proof_->spans) * tick_s, wants_all ? collectibles_text(*result) : "",
                    has_proof() ? " F7 stores the run." : ""),
        !missed.empty());
    // The replay starts by itself only if that would not interrupt the author.
    if (has_proof() && is_idle && level.question() == LevelFileController::Question::none)
        test_play = TestPlayRequest{bundle, {}, proof_};
}

// A winning run stays valid after a change that does not affect play, such as saving under another name.
void EditorState::revalidate_proof() {
    const BackgroundChecker::Report& report = checker.report();
    if (!proof_ || has_proof() || !report.bundle) return;
    if (std::exchange(compared_revision_, report.revision) == report.revision) return;
    if (proof_->fingerprint == fingerprint(report.bundle->level, report.bundle->tuning))
        proved_revision_ = report.revision;
}

void EditorState::save_proof() {
    if (level.saves_a_copy())
        return show_message("Save your own copy of the level first: its run goes beside it.", true);
    if (level.has_unsaved_work() || !is_path_taken(level.file()))
        return show_message("Save the level first: its run goes beside it.", true);
    const std::filesystem::path file = stored_run_path(level.file());
    if (const auto why = why_not_write_run(file, folders)) return show_message("The run is not stored. " + *why, true);
    Diagnostics diagnostics;
    const bool is_saved = write_file(file, inputs_text(proof_.value()), diagnostics);
    if (is_saved) browser::offer_download(file);
    show_message(is_saved ? "Saved " + shown_path(file) : first_message(diagnostics, Severity::error), !is_saved);
}

void EditorState::toggle_rating() {
    if (rating_job_) return rating_job_->stop();
    const auto bundle = playable_bundle();
    if (!bundle) return;
    if (!bundle->level.has_a_goal()) return show_message("There is no goal for the model player to reach.", true);
    if (bundle->level.needs_two_players) return show_message("The model player cannot play a level for two.", true);
    rating_job_ =
        start_trial({.is_a_rating = true, .skill = rating_skill, .known_run = has_proof() ? inputs_text(*proof_) : ""});
    message = {};
}

void EditorState::poll_rating() {
    auto result = rating_job_->poll();
    if (!result) return;
    const std::string_view skill = skills.at(std::exchange(rating_job_, nullptr)->request().skill).name;
    if (!result->failure.empty()) return show_message("The model player could not play. " + result->failure, true);
    Rating& rating = result->rating;
    if (rating.trials == 0)
        return show_message("The model player finished no trial. It needs a way through, which F5 searches for.", true);
    deaths = std::move(rating.death_places);
    const auto& worst = worst_places = std::move(rating.worst);
    show_message(fmt::format(
        "{} {} model player takes {:.0f} s, with {:.1f} deaths and {:.1f} hurts.{}", skill == "beginner" ? "A" : "An",
        skill, rating.seconds, rating.deaths, rating.hurts,
        worst.empty() ? ""
                      : fmt::format(" The worst place is {:.0f}, {:.0f}.", worst.front().at.x, worst.front().at.y)));
}

}  // namespace fox
