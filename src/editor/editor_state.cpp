#include "editor/editor_state.hpp"

#include <fmt/format.h>

#include "editor/canvas/gizmos.hpp"
#include "editor/files/write_guards.hpp"
#include "editor/tools/draw_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/route_file.hpp"
#include "game/hero/safe_spawn.hpp"
#include "game/replay/fingerprint.hpp"
#include "view/hud/debug_overlay.hpp"

namespace fox {

EditorState::EditorState(EditorFolders folders, Clipboard clipboard, LevelFileController level)
    : folders(std::move(folders)),
      clipboard(std::move(clipboard)),
      level(std::move(level)),
      checker(this->folders.assets) {
    sync_with_session();
}

// The tool and the thumbnails point into the session and its art, which a reload or a change of theme replaces.
void EditorState::sync_with_session() {
    if (std::exchange(art_identity_, session().art_identity()) == session().art_identity()) return;
    tool_ = std::make_unique<SelectTool>(session(), snapping);
    tool_name_.clear();
    thumbnails_.reset();
}

void EditorState::set_tool(std::unique_ptr<EditorTool> tool, std::string name) {
    tool_->stop(true);
    tool_ = std::move(tool);
    tool_name_ = std::move(name);
    if (pointer) tool_->move({*pointer}, false);
}

void EditorState::use_select_tool() {
    set_tool(std::make_unique<SelectTool>(session(), snapping), "");
}

void EditorState::use_draw_tool(const TerrainEntryType& type) {
    set_tool(std::make_unique<DrawTool>(session(), snapping, type), std::string(type.name));
}

void EditorState::use_shape_tool(LevelEntryRef prop, bool is_one_way) {
    set_tool(std::make_unique<DrawTool>(session(), snapping, prop, is_one_way), "shape");
}

const PaletteThumbnails& EditorState::thumbnails() {
    sync_with_session();
    if (!thumbnails_) thumbnails_ = std::make_unique<PaletteThumbnails>(session());
    return *thumbnails_;
}

void EditorState::use_place_tool(LevelSection section, const std::string& type) {
    const auto& all = thumbnails().all();
    const auto thumbnail =
        std::ranges::find_if(all, [&](const auto& one) { return one.section == section && one.type == type; });
    set_tool(std::make_unique<PlaceTool>(session(), snapping, section, type,
                                         thumbnail == all.end() ? nullptr : thumbnail->picture),
             type);
}

void EditorState::edit(const std::function<void(EditSession&)>& change) {
    tool_->stop(true);
    // The change may delete the prop whose shape is being drawn.
    if (tool_name_ == "shape") use_select_tool();
    change(session());
    session().document.finish_step();
    sync_with_session();
}

void EditorState::open(const std::filesystem::path& file) {
    use_select_tool();
    level.leave([this, file] { next_file_ = file; });
}

void EditorState::leave() {
    use_select_tool();
    level.leave([this] { is_done = true; });
}

void EditorState::focus_entry(LevelEntryRef ref) {
    if (!session().document.has(ref)) return;
    use_select_tool();
    session().selection = {ref};
    if (session().entry_index()[ref].bounds.empty()) return;
    const Vec2 centre = session().entry_index()[ref].layer != nullptr
                            ? Vec2{session().entry(ref).point("at")->x, session().camera.centre().y}
                            : session().world_bounds(ref).centre();
    session().camera.look_at(centre);
}

void EditorState::show_message(std::string text, bool is_error) {
    message = {std::move(text), is_error};
    message_left_s_ = is_error ? 20 : 6;
}

std::shared_ptr<const LevelBundle> EditorState::playable_bundle() {
    tool_->stop(true);
    const BackgroundChecker::Report& report = checker.finish(session(), level.file_or_default());
    if (report.bundle) return report.bundle;
    show_message("It cannot be played yet: " + report.findings.front().message, true);
    focus_entry(report.findings.front().entry);
    return nullptr;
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

void EditorState::prove() {
    const auto bundle = playable_bundle();
    if (!bundle) return;
    if (!bundle->level.has_a_goal()) return show_message("There is no goal to search for.", true);
    prover_job_ = std::make_unique<ProverJob>(bundle);
    proved_revision_ = session().revision();
    proof_.reset();
}

void EditorState::poll_prover(bool is_idle) {
    auto result = prover_job_->take_result();
    reached = prover_job_->reached();
    if (!result) return;
    const auto bundle = std::exchange(prover_job_, nullptr)->bundle();
    if (result->proofs.empty())
        return show_message(
            fmt::format(
                "No winning run was found, which does not mean that there is none. It got as near as {:.0f}, {:.0f}.",
                result->nearest.x, result->nearest.y),
            true);
    proof_ = std::move(result->proofs.front().recording);
    show_message(fmt::format("{} won in {:.1f} s.", has_proof() ? "It can be" : "Before your last changes, it could be",
                             ticks_of(proof_->spans) * tick_s));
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
    show_message(is_saved ? "Saved " + file.string() : first_message(diagnostics, Severity::error), !is_saved);
}

void EditorState::toggle_rating() {
    if (rating_job_) return rating_job_->stop();
    const auto bundle = playable_bundle();
    if (!bundle) return;
    if (!bundle->level.has_a_goal()) return show_message("There is no goal for the model player to reach.", true);
    // A stored file that does not suit the level as it is now is passed over, and a new proof is made.
    Diagnostics ignored;
    StoredRunAndRoute stored =
        load_stored_run_and_route(level.file_or_default(), bundle->level, bundle->tuning, ignored);
    if (has_proof()) stored.run = proof_;
    rating_job_ = std::make_unique<RatingJob>(bundle, std::move(stored));
    message = {};
}

void EditorState::poll_rating() {
    auto rating = rating_job_->take_result();
    if (!rating) return;
    rating_job_.reset();
    if (rating->trials == 0)
        return show_message("The model player finished no trial. It needs a way through, which F5 searches for.", true);
    deaths = std::move(rating->death_places);
    const auto& worst = rating->worst;
    show_message(fmt::format(
        "An average model player takes {:.0f} s, with {:.1f} deaths and {:.1f} hurts.{}", rating->seconds,
        rating->deaths, rating->hurts,
        worst.empty() ? ""
                      : fmt::format(" The worst place is {:.0f}, {:.0f}.", worst.front().at.x, worst.front().at.y)));
}

void EditorState::advance(double seconds, bool is_idle) {
    if (const auto file = std::exchange(next_file_, std::nullopt)) {
        Diagnostics diagnostics;
        if (auto next = LevelFileController::open(folders, *file, diagnostics)) {
            level = std::move(*next);
            trail = reached = deaths = {};
            prover_job_.reset();
            rating_job_.reset();
        } else {
            show_message(first_message(diagnostics, Severity::error), true);
            level.write_draft();
        }
    }
    sync_with_session();
    is_idle = is_idle && !session().document.is_mid_step();
    level.advance(seconds, is_idle);
    if (const auto& bundle = checker.report().bundle)
        art_watcher_.watch({bundle->files.begin() + 1, bundle->files.end()});
    if (is_idle && art_watcher_.changed()) session().reload_assets();
    sync_with_session();
    if (tool_->is_finished()) use_select_tool();
    checker.update(session(), level.file_or_default());
    if (prover_job_) poll_prover(is_idle);
    if (rating_job_) poll_rating();
    revalidate_proof();
    message_left_s_ -= seconds;
    if (message_left_s_ <= 0) message = {};
    if (auto pending = level.take_message()) show_message(std::move(pending->text), pending->is_error);
}

bool EditorState::is_busy() const {
    return prover_job_ || rating_job_ || checker.is_busy() || level.is_draft_stale();
}

void EditorState::draw_arcs(const Painter& world) {
    const std::pair wanted(snapping.point({*pointer}), session().revision());
    if (std::exchange(arcs_cache_key_, wanted) != wanted)
        arcs_ = arcs_from(session().preview().level(), session().tuning(), wanted.first);
    // A roll is drawn at the height of the hero's centre, or the ground's outline would hide it.
    const Painter raised = world.within(Transform::translation(up * session().tuning().hero.radius_m));
    for (const Polyline& roll : arcs_.wound_up_rolls) draw_gizmo_line(raised, roll, gizmo_colours::roll.faded(0.5), 3);
    for (const Polyline& jump : arcs_.wound_up_jumps) draw_gizmo_line(world, jump, gizmo_colours::jump.faded(0.5));
    for (const Polyline& roll : arcs_.rolls) draw_gizmo_line(raised, roll, gizmo_colours::roll, 3);
    for (const Polyline& jump : arcs_.jumps) draw_gizmo_line(world, jump, gizmo_colours::jump);
}

DrawList EditorState::draw() {
    sync_with_session();
    EditSession& session = this->session();
    const Viewport view = session.camera.view();
    DrawList list = session.preview().draw(view, session.camera.centre(), shows_foreground);
    const Painter world(list, view.to_screen());
    if (shows_grid) draw_editor_grid(world, view.visible());
    draw_level_marks(world, view.visible(), {trail, reached, deaths});
    draw_invisible_entries(world, session);
    if (shows_edges) draw_terrain_edges(world, session.preview().level().terrain, view.visible());
    for (const LevelEntryRef ref : session.preview().nearby_entries()) {
        if (session.selection.contains(ref)) draw_entry_outline(world, session, ref, gizmo_colours::selected);
    }
    if (shows_arcs && pointer) draw_arcs(world);
    if (pointer || tool_name_.empty()) tool_->draw(world);
    return list;
}

}  // namespace fox
