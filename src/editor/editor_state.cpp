#include "editor/editor_state.hpp"

#include <fmt/format.h>

#include "editor/canvas/gizmos.hpp"
#include "editor/canvas/trial_marks.hpp"
#include "editor/document/links.hpp"
#include "editor/files/folder_listing.hpp"
#include "editor/files/own_file_copies.hpp"
#include "editor/tools/curve_tool.hpp"
#include "editor/tools/draw_tool.hpp"
#include "editor/tools/link_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "editor/tools/waypoint_tool.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/spelling.hpp"
#include "formats/level/level_entries.hpp"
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

void EditorState::use_ground_brush(bool digs) {
    set_tool(std::make_unique<GroundBrush>(session(), brush, digs), digs ? "dig" : "add ground");
}

void EditorState::use_link_tool(LevelEntryRef source, std::string_view key) {
    set_tool(std::make_unique<LinkTool>(session(), source, key), fmt::format("link {}", key));
}

void EditorState::use_waypoint_tool() {
    set_tool(std::make_unique<WaypointTool>(session().camera, waypoints), "waypoints");
}

const PaletteThumbnails& EditorState::thumbnails() {
    sync_with_session();
    if (!thumbnails_) thumbnails_ = std::make_unique<PaletteThumbnails>(session());
    return *thumbnails_;
}

void EditorState::use_place_tool(LevelSection section, const std::string& type) {
    if (section == LevelSection::terrain) {
        last_curve = type;
        return set_tool(std::make_unique<CurveTool>(session(), snapping, terrain_type_of(type)), type);
    }
    const auto& all = thumbnails().all();
    const auto thumbnail =
        std::ranges::find_if(all, [&](const auto& one) { return one.section == section && one.type == type; });
    set_tool(std::make_unique<PlaceTool>(session(), snapping, section, type,
                                         thumbnail == all.end() ? nullptr : thumbnail->picture),
             type);
}

void EditorState::edit(const std::function<void(EditSession&)>& change) {
    tool_->stop(true);
    // The change may delete the entry that the tool is working on.
    if (tool_name_ == "shape" || tool_name_.starts_with("link ")) use_select_tool();
    change(session());
    session().document.finish_step();
    sync_with_session();
}

std::optional<std::string> EditorState::why_not_add_files() const {
    if (!level.saves_a_copy()) return std::nullopt;
    return "Save your own copy of the level first: its pictures, tune and prefabs go beside it.";
}

// Returns the name by which the level can use the file, or nothing after showing why it cannot.
std::optional<std::string> EditorState::take_in(const std::filesystem::path& file, std::optional<std::string> why_not) {
    if (!why_not) why_not = why_not_add_files();
    Diagnostics diagnostics;
    auto name = why_not ? std::nullopt : bring_into_folder(file, session().level_folder(), diagnostics);
    if (!name) show_message(why_not.value_or(first_message(diagnostics, Severity::error)), true);
    return name;
}

void EditorState::add_picture(const std::filesystem::path& file) {
    const auto name = take_in(file, why_not_a_picture(file));
    if (!name) return;
    edit([&](EditSession& session) {
        session.reload_assets();
        // Reading a prop loads its picture, so that the palette has it even if it is in a folder under the level's.
        session.entry_index().theme_prop_of(EditableJson(new_entry(LevelSection::props, *name, {})));
    });
    use_place_tool(LevelSection::props, *name);
    show_message(fmt::format("{} is in the palette's Props tab. Click to put it down.", *name));
}

void EditorState::set_tune(const std::filesystem::path& file) {
    const auto name = take_in(file, why_not_a_tune(file));
    if (!name) return;
    edit([&](EditSession& session) {
        session.change(level_entry, [&](EditableJson& json) { json.set("music", json_string(*name), "start"); });
    });
    show_message(fmt::format("{} is the level's music.", *name));
}

void EditorState::open_pack_page(const std::filesystem::path& file) {
    use_select_tool();
    pack.emplace(folders, file);
    dialog = Dialog::pack;
}

void EditorState::open(const std::filesystem::path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (ending == ".png") return add_picture(file);
    if (ending == ".ogg") return set_tune(file);
    if (file.filename() == manifest_name && has_manifest(file.parent_path())) return open_pack_page(file);
    if (is_prefab_file(file))
        return show_message("That is a prefab. Put it beside a level, and place it from the palette.", true);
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
    session().selection.clear();
    if (session().can_select(ref)) session().selection = {ref};
    if (session().entry_index()[ref].bounds.empty()) return;
    const Vec2 centre = session().entry_index()[ref].layer != nullptr
                            ? Vec2{session().entry(ref).point("at")->x, session().camera.centre().y}
                            : session().world_bounds(ref).centre();
    session().camera.look_at(centre);
}

void EditorState::follow_link(bool is_backwards) {
    if (session().selection.size() != 1) return show_message("Select one object first.", true);
    const LevelEntryRef from = *session().selection.begin();
    const auto neighbours = [&](LevelEntryRef ref) {
        return is_backwards ? links_to(session(), ref) : links_from(session(), ref);
    };
    std::vector<LevelEntryRef> next = neighbours(from);
    // At the end of a chain, the next press goes on to the next of the objects that the last jump chose between.
    if (next.empty() && std::ranges::count(link_choices_, from) > 0 && link_choices_.size() > 1) {
        next = link_choices_;
        std::ranges::rotate(next, std::ranges::find(next, from) + 1);
    }
    if (next.empty()) return show_message(is_backwards ? "Nothing links to this." : "This links to nothing.");
    link_choices_ = next;
    focus_entry(next.front());
}

void EditorState::clear_marks() {
    trail = reached = deaths = missed = {};
    worst_places.clear();
}

void EditorState::show_message(std::string text, bool is_error) {
    message = {std::move(text), is_error};
    message_left_s_ = is_error ? 20 : 6;
}

// Repainting everything would slow a drag, but a pause in one has time for it.
void EditorState::notice_rest(double seconds) {
    constexpr double pause_s = 0.25;
    rested_s_ = std::exchange(rested_revision_, session().revision()) == session().revision() ? rested_s_ + seconds : 0;
    if (rested_s_ > pause_s) session().catch_up_with_the_ground();
}

void EditorState::advance(double seconds, bool is_idle) {
    if (const auto file = std::exchange(next_file_, std::nullopt)) {
        Diagnostics diagnostics;
        if (auto next = LevelFileController::open(folders, *file, diagnostics)) {
            level = std::move(*next);
            clear_marks();
            waypoints.clear();
            link_choices_.clear();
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
    if (!tool_->refusal.empty()) show_message(std::exchange(tool_->refusal, {}), true);
    if (tool_->is_finished()) use_select_tool();
    notice_rest(seconds);
    if (level.file() != last_recent_level_ && is_path_taken(level.file()))
        add_recent_level(folders.recent_levels, last_recent_level_ = level.file());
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
    draw_trial_marks(world, {waypoints, missed, worst_places});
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
