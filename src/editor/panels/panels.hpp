#pragma once

#include "core/math/bounds.hpp"
#include "editor/files/folder_listing.hpp"
#include "editor/panels/imgui_adapter.hpp"
#include "editor/panels/widgets.hpp"

namespace fox {

// The rectangle of each panel, in window pixels. `level` is the area that the panels leave free.
struct PanelLayout {
    PanelLayout(Vec2 size_px, double scale, bool has_list);

    Bounds bar;
    Bounds palette;
    Bounds list;  // Empty unless it is shown.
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

    struct PackPage {
        enum class Browsing { nothing, level, picture };

        Browsing browsing = Browsing::nothing;
        std::optional<std::string> export_path;  // Until one is typed, the file is named after the pack's id.
        LevelFileController::Message message;
    };

    std::optional<Typed> typed;
    bool is_adjusting = false;  // A widget has changed the level, and its undo step is open.
    LevelSection palette = LevelSection::objects;
    std::string search;
    // The results of the search, and the search, the tab and the art that they are for.
    std::vector<const PaletteThumbnails::Thumbnail*> found;
    std::tuple<std::string, LevelSection, uint64_t> found_key;
    std::string list_filter;
    // The rows of the list, and the filter and the revision that they are for.
    std::vector<LevelEntryRef> list_rows;
    std::pair<std::string, uint64_t> list_rows_key;
    LevelEntryRef revealed_entry;  // The list and the inspector scroll once to each newly chosen entry or point.
    int revealed_point = -1;
    std::string path;  // The path that is typed in a dialog.
    std::filesystem::path checked_path;
    std::optional<std::string> save_error;  // Why the level cannot be saved to that path.
    FolderListing listing;                  // The folder that the file browser is in.
    std::vector<std::filesystem::path> recent_levels;
    bool must_focus_path = false;
    PackPage pack_page;
    std::string dialog_key;  // The key pressed in a dialog in this frame, such as Return or Escape.
};

// Each panel function fills the ImGui window that the caller has begun for it.
void show_bar(EditorState& editor);
void show_palette(EditorState& editor, EditorPanelsState& state, ImGuiAdapter& gui);
void show_inspector(EditorState& editor, EditorPanelsState& state);
void show_entry_list(EditorState& editor, EditorPanelsState& state);
void show_findings(EditorState& editor);
void show_status(EditorState& editor);

// Shows a button that runs the command that has these keys. A width of -1 fills the row.
void show_command_button(EditorState& editor, const char* name, std::string_view keys, float width = 0);

// These are parts of the inspector.
void show_link_field(EditorState& editor, LevelEntryRef ref, std::string_view key, std::string_view help);
void show_incoming_links(EditorState& editor, LevelEntryRef ref);
void show_point_rows(EditorState& editor, EditorPanelsState& state, LevelEntryRef ref);
// Returns false, and shows nothing, if the current tool has no options.
bool show_tool_options(EditorState& editor);
void show_arrange_buttons(EditorState& editor);

// These are parts of the dialogs. A dialog's button is also pressed by its key, and leaves the cursor on its row.
bool dialog_button(const char* name, EditorPanelsState& state, std::string_view key = "");
void browse_folder(EditorPanelsState& state, const std::filesystem::path& folder, std::string_view ending);
// Returns the file that was chosen in this frame, or an empty path if Cancel was.
std::optional<std::filesystem::path> show_file_browser(EditorState& editor, EditorPanelsState& state,
                                                       std::string_view ending);
void show_pack_page(EditorState& editor, EditorPanelsState& state);

void show_dialogs(EditorState& editor, EditorPanelsState& state);
bool has_a_dialog(const EditorState& editor);
// Commits any typing or adjustment that is under way in the inspector.
void commit_inspector_edit(EditorState& editor, EditorPanelsState& state);

}  // namespace fox
