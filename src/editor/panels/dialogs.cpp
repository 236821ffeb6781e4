#include <fmt/format.h>

#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/file_guards.hpp"
#include "editor/panels/panels.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;
using Question = OpenLevel::Question;

bool button(const char* name, PanelState& state, std::string_view key = "") {
    const bool is_pressed = tab(name, key == "Return");
    ImGui::SameLine();
    if (key.empty() || state.dialog_key != key) return is_pressed;
    state.dialog_key.clear();
    return true;
}

void show_unsaved(Desk& desk, PanelState& state) {
    say(fmt::format("Save the changes to {}{}?", desk.level.home().filename().string(),
                    desk.level.saves_a_copy() ? " in a copy among your levels" : ""));
    if (button("Save", state, "Return")) desk.level.answer(true);
    if (button("Throw them away", state)) desk.level.answer(false);
    if (button("Go on editing", state, "Escape")) desk.level.cancel();
}

void show_changed(Desk& desk, PanelState& state) {
    say(fmt::format(
        "Another program has changed {}. Which version do you want? Yours replaces the file only when you save.",
        desk.level.file().filename().string()));
    if (button("Keep mine", state)) desk.level.answer(true);
    if (button("Take the file's", state)) desk.level.answer(false);
    if (button("Decide when I save", state, "Escape")) desk.level.cancel();
}

std::string age_in_words(int minutes) {
    if (minutes < 2) return "a moment ago";
    if (minutes < 120) return fmt::format("{} minutes ago", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 1440);
}

void show_recovery(Desk& desk, PanelState& state) {
    const Draft& draft = desk.level.offered_draft();
    say(fmt::format("The editor stopped with changes to {} unsaved. The last was made {}.",
                    draft.file.empty() ? "a new level" : draft.file.string(), age_in_words(draft.age_minutes)));
    if (button("Take them back", state, "Return")) desk.level.answer(true);
    if (button("Throw them away", state)) desk.level.answer(false);
    if (button("Not now", state, "Escape")) desk.level.cancel();
}

// A bare name is one of the author's own levels.
fs::path path_typed(const Desk& desk, PanelState& state, const std::string& offered) {
    if (ImGui::IsWindowAppearing()) {
        state.path = offered;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    type_into("##path", state.path, ImGuiInputTextFlags_AutoSelectAll);
    const char* home = std::getenv("HOME");
    fs::path path = state.path.starts_with("~/") && home != nullptr ? home / fs::path(state.path.substr(2))
                                                                    : desk.folders.own_levels / state.path;
    if (!path.has_filename()) return {};
    return path.extension() == ".json" ? path : path += ".json";
}

void show_save_as(Desk& desk, PanelState& state) {
    say("A name, to keep it among your levels, or a whole path:");
    const fs::path path = path_typed(desk, state, desk.level.home().stem());
    // Finding out means reading the file, which is too slow for every frame.
    if (std::exchange(state.judged_path, path) != path || ImGui::IsWindowAppearing())
        state.refusal = path.empty() ? std::nullopt : desk.level.why_not_save_as(path);
    if (state.refusal) {
        say_in_red(*state.refusal + " Choose another name.");
    } else {
        const bool exists = is_taken(path);
        exists ? say_in_red(path.string() + " exists already.") : say_faintly(path.string());
        if ((exists ? button("Replace it", state) : button("Save", state, "Return")) && !path.empty())
            desk.level.save_as(path);
    }
    if (button("Cancel", state, "Escape")) desk.level.cancel();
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

void show_open(Desk& desk, PanelState& state) {
    if (ImGui::IsWindowAppearing()) {
        state.files = levels_under(desk.folders.own_levels);
        std::ranges::copy(levels_under(desk.folders.shipped_levels), std::back_inserter(state.files));
    }
    say("Choose one of yours or the game's, or type a path:");
    fs::path chosen = path_typed(desk, state, "");
    std::error_code ignored;
    const fs::path relative = chosen.lexically_relative(desk.folders.own_levels);
    for (const fs::path& folder :
         {desk.level.home().parent_path(), fs::current_path(ignored), desk.folders.shipped_levels}) {
        if (!fs::is_regular_file(chosen, ignored) && fs::is_regular_file(folder / relative, ignored))
            chosen = folder / relative;
    }
    if (!fs::is_regular_file(chosen, ignored)) chosen.clear();
    chosen.empty() && !state.path.empty() ? say_in_red("There is no such file.") : say_faintly(chosen.string());
    bool is_chosen = false;
    ImGui::BeginChild("files", {0, 18 * ImGui::GetFontSize()});
    for (const fs::path& file : state.files) {
        const fs::path shipped = file.lexically_relative(desk.folders.shipped_levels);
        if (!offer((*shipped.begin() == ".." ? file.lexically_relative(desk.folders.own_levels) : shipped).string()))
            continue;
        chosen = file;
        is_chosen = true;
    }
    ImGui::EndChild();
    if ((button("Open", state, "Return") || is_chosen) && !chosen.empty()) {
        desk.shows_open = false;
        desk.open(chosen);
    }
    if (button("Cancel", state, "Escape")) desk.shows_open = false;
}

void show_help(Desk& desk, PanelState& state) {
    std::vector<std::pair<std::string_view, std::string_view>> lines{{"Right-drag", "Pan; the middle button too"},
                                                                     {"Wheel", "Zoom"},
                                                                     {"Drag", "Move, or select by a box"},
                                                                     {"Shift+click", "Add to the selection"},
                                                                     {"Alt", "Leave off snapping"},
                                                                     {"Right-click", "Delete a point; end a line"},
                                                                     {"Arrows", "Nudge, or pan"},
                                                                     {"Enter, Esc", "End a line, or give up"}};
    for (const Command& command : all_commands()) {
        if (!command.menu.empty() && !command.keys.empty()) lines.emplace_back(command.keys, command.name);
    }
    const size_t rows = (lines.size() + 1) / 2;
    const float letter = ImGui::GetFontSize();
    for (size_t row = 0; row < rows; ++row) {
        for (size_t index = row; index < lines.size(); index += rows) {
            const float left = index == row ? letter : 26 * letter;
            index == row ? ImGui::SetCursorPosX(left) : ImGui::SameLine(left);
            say_faintly(lines[index].first);
            ImGui::SameLine(left + 7.5F * letter);
            say(lines[index].second);
        }
    }
    if (button("Close", state, "Return") || std::exchange(state.dialog_key, "") == "Escape") desk.shows_help = false;
}

}  // namespace

bool has_a_dialog(const Desk& desk) {
    return desk.level.question() != Question::none || desk.shows_help || desk.shows_open;
}

void show_dialogs(Desk& desk, PanelState& state) {
    const Question question = desk.level.question();
    const auto show = [&](const char* title, bool is_wanted, float width, void (*fill)(Desk&, PanelState&)) {
        if (is_wanted && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5, 0.5});
        ImGui::SetNextWindowSize({std::min(window.x, width * ImGui::GetFontSize()), 0});
        if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize)) return;
        is_wanted ? fill(desk, state) : ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    };
    show("Unsaved work", question == Question::unsaved, 30, show_unsaved);
    show("The file has changed", question == Question::changed_on_disk, 32, show_changed);
    show("Work that was never saved", question == Question::recover, 32, show_recovery);
    show("Save as", question == Question::save_as, 40, show_save_as);
    show("Open", question == Question::none && desk.shows_open, 40, show_open);
    show("Help", question == Question::none && !desk.shows_open && desk.shows_help, 50, show_help);
    state.dialog_key.clear();
}

}  // namespace fox
