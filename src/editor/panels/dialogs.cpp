#include <fmt/format.h>
#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/files/prefab_maker.hpp"
#include "editor/files/write_guards.hpp"
#include "editor/panels/panels.hpp"
#include "formats/io/file_io.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;
using Dialog = EditorState::Dialog;
using Question = LevelFileController::Question;

void show_unsaved(EditorState& editor, EditorPanelsState& state) {
    show_text(fmt::format("Save the changes to {}{}?", editor.level.file_or_default().filename().string(),
                          editor.level.saves_a_copy() ? " in a copy among your levels" : ""));
    if (dialog_button("Save", state, "Return")) editor.level.answer(true);
    if (dialog_button("Throw them away", state)) editor.level.answer(false);
    if (dialog_button("Go on editing", state, "Escape")) editor.level.cancel();
}

void show_changed(EditorState& editor, EditorPanelsState& state) {
    show_text(fmt::format(
        "Another program has changed {}. Which version do you want? Yours replaces the file only when you save.",
        editor.level.file().filename().string()));
    if (dialog_button("Keep mine", state)) editor.level.answer(true);
    if (dialog_button("Take the file's", state)) editor.level.answer(false);
    if (dialog_button("Decide when I save", state, "Escape")) editor.level.cancel();
}

std::string age_in_words(int minutes) {
    if (minutes < 2) return "a moment ago";
    if (minutes < 120) return fmt::format("{} minutes ago", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 1440);
}

void show_recovery(EditorState& editor, EditorPanelsState& state) {
    const UnsavedDraft& draft = editor.level.offered_draft();
    show_text(fmt::format("The editor stopped with changes to {} unsaved. The last was made {}.",
                          draft.file.empty() ? "a new level" : draft.file.string(), age_in_words(draft.age_minutes)));
    if (dialog_button("Take them back", state, "Return")) editor.level.answer(true);
    if (dialog_button("Throw them away", state)) editor.level.answer(false);
    if (dialog_button("Not now", state, "Escape")) editor.level.cancel();
}

void show_name_field(EditorPanelsState& state, const std::string& offered) {
    if (ImGui::IsWindowAppearing()) {
        state.path = offered;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    text_input("##path", state.path, ImGuiInputTextFlags_AutoSelectAll);
}

// Shows the path field and returns its path. A bare name means a file among the custom levels.
fs::path show_path_field(const EditorState& editor, EditorPanelsState& state, const std::string& offered) {
    show_name_field(state, offered);
    fs::path path = typed_path(state.path, editor.folders.custom_levels);
    if (!path.has_filename()) return {};
    return path.extension() == ".json" ? path : path += ".json";
}

void show_save_as(EditorState& editor, EditorPanelsState& state) {
    show_text("A name or folder/name, to keep it among your levels, or a whole path:");
    const fs::path path = show_path_field(editor, state, editor.level.file_or_default().stem().string());
    // The check reads the file, which is too slow to do in every frame.
    if (std::exchange(state.checked_path, path) != path || ImGui::IsWindowAppearing())
        state.save_error = path.empty() ? std::nullopt : editor.level.why_not_save_as(path);
    if (state.save_error) {
        show_error_text(*state.save_error + " Choose another name.");
    } else {
        const bool exists = is_path_taken(path);
        exists ? show_error_text(path.string() + " exists already.") : show_faint_text(path.string());
        if ((exists ? dialog_button("Replace it", state) : dialog_button("Save", state, "Return")) && !path.empty())
            editor.level.save_as(path);
    }
    if (dialog_button("Cancel", state, "Escape")) editor.level.cancel();
}

// Returns the file that was chosen in this frame, after closing the dialog.
std::optional<fs::path> ask_for_file(EditorState& editor, EditorPanelsState& state, std::string_view ending) {
    if (ImGui::IsWindowAppearing()) browse_folder(state, editor.session().level_folder(), ending);
    auto chosen = show_file_browser(editor, state, ending);
    if (chosen) editor.dialog = Dialog::none;
    return chosen && !chosen->empty() ? chosen : std::nullopt;
}

void show_open(EditorState& editor, EditorPanelsState& state) {
    if (const auto file = ask_for_file(editor, state, ".json")) editor.open(*file);
}

void show_add_picture(EditorState& editor, EditorPanelsState& state) {
    show_faint_text("Choose a PNG file. It is copied beside the level, and 100 of its pixels are a metre.");
    const auto file = ask_for_file(editor, state, ".png");
    if (!file) return;
    editor.add_picture(*file);
    state.palette = LevelSection::props;
    state.search.clear();
}

void show_choose_tune(EditorState& editor, EditorPanelsState& state) {
    show_faint_text(
        "Choose an Ogg Vorbis file. It is copied beside the level, and repeats for as long as the level lasts.");
    if (const auto file = ask_for_file(editor, state, ".ogg")) editor.set_tune(*file);
}

void show_make_prefab(EditorState& editor, EditorPanelsState& state) {
    show_text("The selection becomes one thing, which the palette's Prefabs tab can put down again. Name it:");
    show_name_field(state, "");
    const fs::path file = prefab_path(editor.session(), state.path);
    const bool exists = is_path_taken(file);
    exists ? show_error_text(file.filename().string() +
                             " exists already. Replacing it changes every level that uses it, and cannot be undone.")
           : show_faint_text(shown_path(file));
    if (exists ? dialog_button("Replace it", state) : dialog_button("Make it", state, "Return")) {
        editor.dialog = Dialog::none;
        std::optional<std::string> why_not;
        editor.edit([&](EditSession& session) { why_not = make_prefab_of_selection(session, state.path); });
        editor.show_message(why_not.value_or("Saved " + shown_path(file)), why_not.has_value());
        state.palette = LevelSection::prefabs;
        state.search.clear();
    }
    if (dialog_button("Cancel", state, "Escape")) editor.dialog = Dialog::none;
}

void show_help(EditorState& editor, EditorPanelsState& state) {
    std::vector<std::pair<std::string_view, std::string_view>> lines{{"Right-drag", "Pan; the middle button too"},
                                                                     {"Wheel", "Zoom"},
                                                                     {"Drag", "Move, or select by a box"},
                                                                     {"Shift+click", "Add to the selection"},
                                                                     {"Alt", "Leave off snapping"},
                                                                     {"Right-click", "Delete a point; end a line"},
                                                                     {"Arrows", "Nudge, or pan"},
                                                                     {"[ and ]", "Size the brush"},
                                                                     {"Enter, Esc", "End a line, or give up"}};
    for (const EditorMenuCommand& command : all_commands()) {
        if (!command.menu.empty() && !command.keys.empty()) lines.emplace_back(command.keys, command.name);
    }
    const size_t rows = (lines.size() + 1) / 2;
    const float font_size = ImGui::GetFontSize();
    for (size_t row = 0; row < rows; ++row) {
        for (size_t index = row; index < lines.size(); index += rows) {
            const float left = index == row ? font_size : 28 * font_size;
            index == row ? ImGui::SetCursorPosX(left) : ImGui::SameLine(left);
            show_faint_text(lines[index].first);
            ImGui::SameLine(left + 7.5F * font_size);
            show_text(lines[index].second);
        }
    }
    if (dialog_button("Close", state, "Return") || std::exchange(state.dialog_key, "") == "Escape")
        editor.shows_help = false;
}

}  // namespace

bool dialog_button(const char* name, EditorPanelsState& state, std::string_view key) {
    const bool is_pressed = toggle_button(name, key == "Return");
    ImGui::SameLine();
    if (key.empty() || state.dialog_key != key) return is_pressed;
    state.dialog_key.clear();
    return true;
}

bool has_a_dialog(const EditorState& editor) {
    return editor.level.question() != Question::none || editor.shows_help || editor.dialog != Dialog::none;
}

void show_dialogs(EditorState& editor, EditorPanelsState& state) {
    const Question question = editor.level.question();
    const auto show = [&](const char* title, bool is_wanted, float width,
                          void (*fill)(EditorState&, EditorPanelsState&)) {
        if (is_wanted && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
        ImGui::SetNextWindowSize({std::min(window.x, width * ImGui::GetFontSize()), 0});
        if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize)) return;
        is_wanted ? fill(editor, state) : ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    };
    show("Unsaved work", question == Question::unsaved, 30, show_unsaved);
    show("The file has changed", question == Question::changed_on_disk, 32, show_changed);
    show("Work that was never saved", question == Question::recover, 32, show_recovery);
    show("Save as", question == Question::save_as, 40, show_save_as);
    const auto is_asked_for = [&](Dialog dialog) { return question == Question::none && editor.dialog == dialog; };
    show("Open", is_asked_for(Dialog::open), 48, show_open);
    show("Add a picture", is_asked_for(Dialog::add_picture), 48, show_add_picture);
    show("Choose a tune", is_asked_for(Dialog::choose_tune), 48, show_choose_tune);
    show("Make a prefab", is_asked_for(Dialog::make_prefab), 36, show_make_prefab);
    show("Pack", is_asked_for(Dialog::pack), 52, show_pack_page);
    show("Help", is_asked_for(Dialog::none) && editor.shows_help, 54, show_help);
    state.dialog_key.clear();
}

}  // namespace fox
