#include "editor/commands.hpp"

#include "editor/document/arrange.hpp"
#include "editor/document/edits.hpp"
#include "editor/tools/select_tool.hpp"

namespace fox {
namespace {

bool has_selection(const EditorState& editor) {
    return !editor.session().selection.empty();
}

auto edit_command(std::function<void(EditSession&)> change) {
    return [change = std::move(change)](EditorState& editor) { editor.edit(change); };
}

EditorMenuCommand toggle(const char* name, std::string_view keys, bool EditorState::*shown) {
    return {"View", name, keys, [shown](EditorState& editor) { editor.*shown = !(editor.*shown); },
            [shown](const EditorState& editor) { return editor.*shown; }};
}

auto uses_tool(std::string_view name) {
    return [name](const EditorState& editor) { return editor.tool_name() == name; };
}

// Each of these dialogs ends by putting a file beside the level.
auto ask_for(EditorState::Dialog dialog) {
    return [dialog](EditorState& editor) {
        if (const auto why = editor.why_not_add_files()) return editor.show_message(*why, true);
        editor.use_select_tool();
        editor.dialog = dialog;
    };
}

void copy(EditorState& editor) {
    if (const std::string json = copy_of_selection(editor.session()); !json.empty()) editor.clipboard.write(json);
}

void cut(EditorState& editor) {
    editor.edit([&](EditSession& session) {
        if (const std::string json = cut_selection(session); !json.empty()) editor.clipboard.write(json);
    });
}

void paste_at_the_pointer(EditorState& editor) {
    editor.use_select_tool();
    editor.edit([&](EditSession& session) {
        const Vec2 foot =
            editor.snapping.foot(session, {editor.pointer.value_or(session.camera.centre())}, LevelSection::objects);
        if (!paste(session, editor.clipboard.read(), foot))
            editor.show_message("The clipboard holds no part of a level.", true);
    });
}

void duplicate(EditSession& session) {
    if (paste(session, copy_of_selection(session), std::nullopt)) move_selection(session, {1, 0});
}

void undo(EditorState& editor) {
    if (!editor.tool().undo_last_click()) editor.edit([](EditSession& session) { session.document.undo(); });
}

void delete_point_or_selection(EditorState& editor) {
    if (editor.tool().undo_last_click()) return;
    auto* select_tool = dynamic_cast<SelectTool*>(&editor.tool());
    editor.edit([&](EditSession& session) {
        if (select_tool == nullptr || !editor.pointer || !select_tool->delete_hovered_point())
            delete_selection(session);
    });
}

void cancel_or_deselect(EditorState& editor) {
    if (editor.tool().stop(false)) return;
    if (editor.tool_name().empty()) editor.session().selection.clear();
    editor.use_select_tool();
}

std::vector<EditorMenuCommand> file_commands() {
    std::vector<EditorMenuCommand> commands{
        {"File", "New", "Ctrl+N", [](EditorState& editor) { editor.open({}); }},
        {"File", "Open...", "Ctrl+O", [](EditorState& editor) { editor.dialog = EditorState::Dialog::open; }},
        {"File", "Save", "Ctrl+S",
         [](EditorState& editor) { editor.edit([&](EditSession&) { editor.level.save(); }); }},
        {"File", "Save as...", "Ctrl+Shift+S",
         [](EditorState& editor) { editor.edit([&](EditSession&) { editor.level.ask_where_to_save(); }); }},
        {"File", "Add a picture...", "Ctrl+I", ask_for(EditorState::Dialog::add_picture)},
        {"File", "Choose a tune...", "Ctrl+T", ask_for(EditorState::Dialog::choose_tune)},
        {"File", "Edit or export the pack...", "Ctrl+P",
         [](EditorState& editor) { editor.open_pack_page(editor.level.file()); }},
    };
    if (browser::is_present) {
        commands.push_back(
            {"File", "Upload a level, picture or tune...", "", [](EditorState&) { browser::choose_file(); }});
        commands.push_back({"File", "Make a link that plays it...", "Ctrl+K", &EditorState::offer_link});
    }
    commands.push_back({"File", "Leave the editor", "Ctrl+Q", &EditorState::leave});
    return commands;
}

std::vector<EditorMenuCommand> trial_commands() {
    return {
        {"Try", "Play from the pointer", "F2", [](EditorState& editor) { editor.play(true); }},
        {"Try", "Play from the start", "Shift+F2", [](EditorState& editor) { editor.play(false); }},
        {"Try", "Prove, or stop proving", "F5",
         [](EditorState& editor) { editor.is_proving() ? editor.stop_proving() : editor.prove(); }},
        {"Try", "Waypoints and options", "W", &EditorState::use_waypoint_tool, uses_tool("waypoints")},
        {"Try", "Prove every collectible too", "",
         [](EditorState& editor) { editor.proves_all_collectibles = !editor.proves_all_collectibles; },
         [](const EditorState& editor) { return editor.proves_all_collectibles; }},
        {"Try", "Store the winning run", "F7", &EditorState::save_proof, {}, &EditorState::has_proof},
        {"Try", "Rate the difficulty, or stop rating", "F6", &EditorState::toggle_rating},
        {"Try", "Wipe the trail and the marks", "", &EditorState::clear_marks},
    };
}

std::vector<EditorMenuCommand> edit_commands() {
    const auto redo = edit_command([](EditSession& session) { session.document.redo(); });
    std::vector<EditorMenuCommand> commands{
        {"Edit",
         "Undo",
         "Ctrl+Z",
         undo,
         {},
         [](const EditorState& editor) { return editor.session().document.can_undo(); },
         true},
        {"Edit",
         "Redo",
         "Ctrl+Y",
         redo,
         {},
         [](const EditorState& editor) { return editor.session().document.can_redo(); },
         true},
        {"", "", "Ctrl+Shift+Z", redo, {}, {}, true},
        {"Edit", "Cut", "Ctrl+X", cut, {}, has_selection},
        {"Edit", "Copy", "Ctrl+C", copy, {}, has_selection},
        {"Edit", "Paste at the pointer", "Ctrl+V", paste_at_the_pointer},
        {"Edit", "Duplicate", "Ctrl+D", edit_command(duplicate), {}, has_selection},
        {"Edit", "Delete", "Delete", delete_point_or_selection, {}, has_selection},
        {"", "", "Backspace", delete_point_or_selection},
        {"Edit", "Flip props and prefabs", "X", edit_command(flip_selection), {}, has_selection},
        {"Edit", "Select all", "Ctrl+A", edit_command([](EditSession& session) {
             session.selection = session.entries_inside(Bounds::around({}, {1e6, 1e6}));
         })},
    };
    for (const auto& [keys, direction] :
         {std::pair("Left", Vec2{-1, 0}), {"Right", {1, 0}}, {"Up", up}, {"Down", -up}}) {
        const auto nudge = [direction = direction](EditorState& editor) {
            if (!has_selection(editor)) return editor.session().camera.pan(Vec2{-direction.x, direction.y} * 60);
            editor.edit([&](EditSession& session) {
                move_selection(session, direction * std::max(editor.snapping.grid_m, 0.05));
            });
        };
        commands.push_back({.keys = keys, .run = nudge, .repeats = true});
    }
    return commands;
}

void lock_or_hide_selection(EditorState& editor, void (EditSession::*mark)(LevelEntryRef, bool)) {
    editor.use_select_tool();
    for (const LevelEntryRef ref : std::set(editor.session().selection)) (editor.session().*mark)(ref, true);
    editor.shows_list = true;
}

void unlock_and_show_all(EditorState& editor) {
    EditSession& session = editor.session();
    for (const LevelEntryRef ref : std::set(session.locked())) session.set_locked(ref, false);
    for (const LevelEntryRef ref : std::set(session.hidden())) session.set_hidden(ref, false);
}

std::vector<EditorMenuCommand> arrange_commands() {
    const auto arrange = [](const char* name, void (*change)(EditSession&, Vec2), Vec2 way, size_t least) {
        return EditorMenuCommand{
            "Arrange", name,
            "",        edit_command([=](EditSession& session) { change(session, way); }),
            {},        [least](const EditorState& editor) { return editor.session().selection.size() >= least; }};
    };
    return {
        arrange("Align left edges", align_edges, {-1, 0}, 2),
        arrange("Align right edges", align_edges, {1, 0}, 2),
        arrange("Align tops", align_edges, up, 2),
        arrange("Align bottoms", align_edges, -up, 2),
        arrange("Align in a column", align_centres, {1, 0}, 2),
        arrange("Align in a row", align_centres, up, 2),
        arrange("Spread across", spread_evenly, {1, 0}, 3),
        arrange("Spread upwards", spread_evenly, up, 3),
        {"Arrange", "Bring to the front", "", edit_command(bring_to_the_front), {}, has_selection},
        {"Arrange", "Make a prefab...", "Ctrl+G", ask_for(EditorState::Dialog::make_prefab), {}, has_selection},
        {"Arrange",
         "Lock",
         "Ctrl+L",
         [](EditorState& editor) { lock_or_hide_selection(editor, &EditSession::set_locked); },
         {},
         has_selection},
        {"Arrange",
         "Hide",
         "Ctrl+H",
         [](EditorState& editor) { lock_or_hide_selection(editor, &EditSession::set_hidden); },
         {},
         has_selection},
        {"Arrange", "Unlock and show all", "Ctrl+Shift+H", unlock_and_show_all},
    };
}

std::vector<EditorMenuCommand> view_commands() {
    const auto zoom = [](int steps) {
        return [steps](EditorState& editor) {
            editor.session().camera.zoom_by(steps, editor.session().camera.view().size_px() / 2);
        };
    };
    return {
        {"View", "Zoom in", "=", zoom(1), {}, {}, true},
        {"", "", "+", zoom(1), {}, {}, true},
        {"View", "Zoom out", "-", zoom(-1), {}, {}, true},
        {"View", "The game's scale", "Z",
         [](EditorState& editor) { editor.session().camera.zoom_to(0, editor.session().camera.view().size_px() / 2); }},
        {"View", "The whole level", "F",
         [](EditorState& editor) { editor.session().camera.fit(editor.session().entry_index().extent()); }},
        {"View", "The start", "Home", [](EditorState& editor) { editor.focus_entry(level_entry); }},
        {"View", "Follow a link", "K", [](EditorState& editor) { editor.follow_link(false); }, {}, has_selection},
        {"View",
         "Follow a link backwards",
         "Shift+K",
         [](EditorState& editor) { editor.follow_link(true); },
         {},
         has_selection},
        {"View", "Find in the palette", "Ctrl+F", [](EditorState& editor) { editor.wants_to_find = true; }},
        toggle("List of everything", "L", &EditorState::shows_list),
        toggle("Box2D's edges", "F1", &EditorState::shows_edges),
        toggle("Jump and roll arcs", "J", &EditorState::shows_arcs),
        toggle("Grid", "G", &EditorState::shows_grid),
        toggle("Foreground", "", &EditorState::shows_foreground),
        toggle("Help", "F3", &EditorState::shows_help),
    };
}

std::vector<EditorMenuCommand> tool_commands() {
    const auto draw_command = [](const char* name, std::string_view keys, std::string_view type) {
        return EditorMenuCommand{"Tools", name, keys,
                                 [type](EditorState& editor) { editor.use_draw_tool(terrain_type_of(type)); },
                                 uses_tool(type)};
    };
    const auto scale_brush = [](double factor) {
        return [factor](EditorState& editor) {
            constexpr NumberRange range = BrushSettings::radius_range_m;
            editor.brush.radius_m = std::clamp(editor.brush.radius_m * factor, range.min, range.max);
        };
    };
    return {
        {"Tools", "Select", "V", &EditorState::use_select_tool,
         [](const EditorState& editor) { return editor.tool_name().empty(); }},
        draw_command("Hill", "H", "heightfield"),
        draw_command("Platform", "P", "platform"),
        draw_command("Polygon", "O", "polygon"),
        {"Tools", "Dig", "D", [](EditorState& editor) { editor.use_ground_brush(true); }, uses_tool("dig")},
        {"Tools", "Fill", "E", [](EditorState& editor) { editor.use_ground_brush(false); }, uses_tool("add ground")},
        {"Tools", "Curve", "U",
         [](EditorState& editor) { editor.use_place_tool(LevelSection::terrain, editor.last_curve); },
         [](const EditorState& editor) { return editor.tool_name() == editor.last_curve; }},
        {.keys = "[", .run = scale_brush(0.8), .repeats = true},
        {.keys = "]", .run = scale_brush(1.25), .repeats = true},
        draw_command("Backdrop", "B", "backdrop"),
        {"Tools", "Camera", "C", [](EditorState& editor) { editor.use_place_tool(LevelSection::cameras, "frame"); },
         uses_tool("frame")},
        {"", "", "Return", [](EditorState& editor) { editor.tool().stop(true); }},
        {"", "", "Escape", cancel_or_deselect},
    };
}

}  // namespace

const std::vector<EditorMenuCommand>& all_commands() {
    static const std::vector<EditorMenuCommand> all = [] {
        std::vector<EditorMenuCommand> commands;
        for (const auto& group :
             {file_commands(), trial_commands(), edit_commands(), arrange_commands(), view_commands(), tool_commands()})
            commands.insert(commands.end(), group.begin(), group.end());
        return commands;
    }();
    return all;
}

const EditorMenuCommand* command_for(std::string_view keys) {
    const auto found = std::ranges::find(all_commands(), keys, &EditorMenuCommand::keys);
    return found == all_commands().end() ? nullptr : &*found;
}

}  // namespace fox
