#include "editor/commands.hpp"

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
    return {
        {"File", "New", "Ctrl+N", [](EditorState& editor) { editor.open({}); }},
        {"File", "Open...", "Ctrl+O", [](EditorState& editor) { editor.shows_open_dialog = true; }},
        {"File", "Save", "Ctrl+S",
         [](EditorState& editor) { editor.edit([&](EditSession&) { editor.level.save(); }); }},
        {"File", "Save as...", "Ctrl+Shift+S",
         [](EditorState& editor) { editor.edit([&](EditSession&) { editor.level.ask_where_to_save(); }); }},
        {"File", "Leave the editor", "Ctrl+Q", &EditorState::leave},
        {"Try", "Play from the pointer", "F2", [](EditorState& editor) { editor.play(true); }},
        {"Try", "Play from the start", "Shift+F2", [](EditorState& editor) { editor.play(false); }},
        {"Try", "Prove, or stop proving", "F5",
         [](EditorState& editor) { editor.is_proving() ? editor.stop_proving() : editor.prove(); }},
        {"Try", "Store the run that it found", "", &EditorState::save_proof, {}, &EditorState::has_proof},
        {"Try", "Rate the difficulty, or stop rating", "F6", &EditorState::toggle_rating},
        {"Try", "Wipe the trail and the dots", "",
         [](EditorState& editor) { editor.trail = editor.reached = editor.deaths = {}; }},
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
        {"Edit", "Flip props", "X", edit_command(flip_selection), {}, has_selection},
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
                                 [type](const EditorState& editor) { return editor.tool_name() == type; }};
    };
    return {
        {"Tools", "Select", "V", &EditorState::use_select_tool,
         [](const EditorState& editor) { return editor.tool_name().empty(); }},
        draw_command("Hill", "H", "heightfield"),
        draw_command("Platform", "P", "platform"),
        draw_command("Polygon", "O", "polygon"),
        draw_command("Backdrop", "B", "backdrop"),
        {"Tools", "Camera", "C", [](EditorState& editor) { editor.use_place_tool(LevelSection::cameras, "frame"); },
         [](const EditorState& editor) { return editor.tool_name() == "frame"; }},
        {"", "", "Return", [](EditorState& editor) { editor.tool().stop(true); }},
        {"", "", "Escape", cancel_or_deselect},
    };
}

}  // namespace

const std::vector<EditorMenuCommand>& all_commands() {
    static const std::vector<EditorMenuCommand> all = [] {
        std::vector<EditorMenuCommand> commands;
        for (const auto& group : {file_commands(), edit_commands(), view_commands(), tool_commands()})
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
