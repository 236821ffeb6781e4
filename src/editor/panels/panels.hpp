#pragma once

#include "core/math/bounds.hpp"
#include "editor/panels/imgui_adapter.hpp"
#include "editor/panels/widgets.hpp"

namespace fox {

// The rectangle of each panel, in window pixels. `level` is the area that the panels leave free.
struct PanelLayout {
    PanelLayout(Vec2 size_px, double scale);

    Bounds bar;
    Bounds palette;
    Bounds inspector;
    Bounds findings;
    Bounds status;
    Bounds level;
};

// What the panels keep from one frame to the next.
struct EditorPanelsState {
    // Text being typed. It enters the level only when typing ends, so that a half-typed id breaks no link.
    struct Typed {
        std::set<LevelEntryRef> entries;
        std::string key;
        std::string text;
    };

    std::optional<Typed> typed;
    bool is_adjusting = false;  // A widget has changed the level, and its undo step is open.
    LevelSection palette = LevelSection::objects;
    std::string search;
    std::string path;  // The path that is typed in a dialog.
    std::filesystem::path checked_path;
    std::optional<std::string> save_error;  // Why the level cannot be saved to that path.
    std::vector<std::filesystem::path> files;
    std::string dialog_key;  // The key pressed in a dialog in this frame, such as Return or Escape.
};

// Each panel function fills the ImGui window that the caller has begun for it.
void show_bar(EditorState& editor);
void show_palette(EditorState& editor, EditorPanelsState& state, ImGuiAdapter& gui);
void show_inspector(EditorState& editor, EditorPanelsState& state);
void show_findings(EditorState& editor);
void show_status(EditorState& editor);

void show_dialogs(EditorState& editor, EditorPanelsState& state);
bool has_a_dialog(const EditorState& editor);
// Commits any typing or adjustment that is under way in the inspector.
void commit_inspector_edit(EditorState& editor, EditorPanelsState& state);

}  // namespace fox
