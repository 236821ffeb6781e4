#include <fmt/format.h>
#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/files/write_guards.hpp"
#include "editor/panels/panels.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;
using Question = LevelFileController::Question;

bool button(const char* name, EditorPanelsState& state, std::string_view key = "") {
    const bool is_pressed = toggle_button(name, key == "Return");
    ImGui::SameLine();
    if (key.empty() || state.dialog_key != key) return is_pressed;
    state.dialog_key.clear();
    return true;
}

void show_unsaved(EditorState& editor, EditorPanelsState& state) {
    show_text(fmt::format("Save the changes to {}{}?", editor.level.file_or_default().filename().string(),
                          editor.level.saves_a_copy() ? " in a copy among your levels" : ""));
    if (button("Save", state, "Return")) editor.level.answer(true);
    if (button("Throw them away", state)) editor.level.answer(false);
    if (button("Go on editing", state, "Escape")) editor.level.cancel();
}

void show_changed(EditorState& editor, EditorPanelsState& state) {
    show_text(fmt::format(
        "Another program has changed {}. Which version do you want? Yours replaces the file only when you save.",
        editor.level.file().filename().string()));
    if (button("Keep mine", state)) editor.level.answer(true);
    if (button("Take the file's", state)) editor.level.answer(false);
    if (button("Decide when I save", state, "Escape")) editor.level.cancel();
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
    if (button("Take them back", state, "Return")) editor.level.answer(true);
    if (button("Throw them away", state)) editor.level.answer(false);
    if (button("Not now", state, "Escape")) editor.level.cancel();
}

// Shows the path field and returns its path. A bare name means a file among the custom levels.
fs::path show_path_field(const EditorState& editor, EditorPanelsState& state, const std::string& offered) {
    if (ImGui::IsWindowAppearing()) {
        state.path = offered;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    text_input("##path", state.path, ImGuiInputTextFlags_AutoSelectAll);
    const char* home = std::getenv("HOME");
    fs::path path = state.path.starts_with("~/") && home != nullptr ? home / fs::path(state.path.substr(2))
                                                                    : editor.folders.custom_levels / state.path;
    if (!path.has_filename()) return {};
    return path.extension() == ".json" ? path : path += ".json";
}

void show_save_as(EditorState& editor, EditorPanelsState& state) {
    show_text("A name, to keep it among your levels, or a whole path:");
    const fs::path path = show_path_field(editor, state, editor.level.file_or_default().stem());
    // The check reads the file, which is too slow to do in every frame.
    if (std::exchange(state.checked_path, path) != path || ImGui::IsWindowAppearing())
        state.save_error = path.empty() ? std::nullopt : editor.level.why_not_save_as(path);
    if (state.save_error) {
        show_error_text(*state.save_error + " Choose another name.");
    } else {
        const bool exists = is_path_taken(path);
        exists ? show_error_text(path.string() + " exists already.") : show_faint_text(path.string());
        if ((exists ? button("Replace it", state) : button("Save", state, "Return")) && !path.empty())
            editor.level.save_as(path);
    }
    if (button("Cancel", state, "Escape")) editor.level.cancel();
}

std::vector<fs::path> levels_under(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (entry->path().extension() == ".json") files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

void show_open(EditorState& editor, EditorPanelsState& state) {
    if (ImGui::IsWindowAppearing()) {
        state.files = levels_under(editor.folders.custom_levels);
        std::ranges::copy(levels_under(editor.folders.shipped_levels), std::back_inserter(state.files));
    }
    show_text("Choose one of yours or the game's, or type a path:");
    fs::path chosen = show_path_field(editor, state, "");
    std::error_code ignored;
    const fs::path relative = chosen.lexically_relative(editor.folders.custom_levels);
    for (const fs::path& folder :
         {editor.level.file_or_default().parent_path(), fs::current_path(ignored), editor.folders.shipped_levels}) {
        if (!fs::is_regular_file(chosen, ignored) && fs::is_regular_file(folder / relative, ignored))
            chosen = folder / relative;
    }
    if (!fs::is_regular_file(chosen, ignored)) chosen.clear();
    chosen.empty() && !state.path.empty() ? show_error_text("There is no such file.")
                                          : show_faint_text(chosen.string());
    bool is_chosen = false;
    ImGui::BeginChild("files", {0, 18 * ImGui::GetFontSize()});
    for (const fs::path& file : state.files) {
        const fs::path shipped = file.lexically_relative(editor.folders.shipped_levels);
        if (!selectable_text(
                (*shipped.begin() == ".." ? file.lexically_relative(editor.folders.custom_levels) : shipped).string()))
            continue;
        chosen = file;
        is_chosen = true;
    }
    ImGui::EndChild();
    if ((button("Open", state, "Return") || is_chosen) && !chosen.empty()) {
        editor.shows_open_dialog = false;
        editor.open(chosen);
    }
    if (button("Cancel", state, "Escape")) editor.shows_open_dialog = false;
}

void show_help(EditorState& editor, EditorPanelsState& state) {
    std::vector<std::pair<std::string_view, std::string_view>> lines{{"Right-drag", "Pan; the middle button too"},
                                                                     {"Wheel", "Zoom"},
                                                                     {"Drag", "Move, or select by a box"},
                                                                     {"Shift+click", "Add to the selection"},
                                                                     {"Alt", "Leave off snapping"},
                                                                     {"Right-click", "Delete a point; end a line"},
                                                                     {"Arrows", "Nudge, or pan"},
                                                                     {"Enter, Esc", "End a line, or give up"}};
    for (const EditorMenuCommand& command : all_commands()) {
        if (!command.menu.empty() && !command.keys.empty()) lines.emplace_back(command.keys, command.name);
    }
    const size_t rows = (lines.size() + 1) / 2;
    const float font_size = ImGui::GetFontSize();
    for (size_t row = 0; row < rows; ++row) {
        for (size_t index = row; index < lines.size(); index += rows) {
            const float left = index == row ? font_size : 26 * font_size;
            index == row ? ImGui::SetCursorPosX(left) : ImGui::SameLine(left);
            show_faint_text(lines[index].first);
            ImGui::SameLine(left + 7.5F * font_size);
            show_text(lines[index].second);
        }
    }
    if (button("Close", state, "Return") || std::exchange(state.dialog_key, "") == "Escape") editor.shows_help = false;
}

}  // namespace

bool has_a_dialog(const EditorState& editor) {
    return editor.level.question() != Question::none || editor.shows_help || editor.shows_open_dialog;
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
    show("Open", question == Question::none && editor.shows_open_dialog, 40, show_open);
    show("Help", question == Question::none && !editor.shows_open_dialog && editor.shows_help, 50, show_help);
    state.dialog_key.clear();
}

}  // namespace fox
