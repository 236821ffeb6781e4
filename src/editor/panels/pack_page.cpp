#include <fmt/format.h>
#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "formats/io/file_io.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

using PackBrowsing = EditorPanelsState::PackPage::Browsing;

// Returns whether there was no problem.
bool report_on_page(EditorPanelsState& state, const PackDraft::Problem& problem, const std::string& success = "") {
    state.pack_page.message = {problem.value_or(success), problem.has_value()};
    return !problem;
}

void show_pack_text(const char* name, std::string_view help, std::string text,
                    const std::function<void(const std::string&)>& set) {
    show_field_label(name, help);
    if (text_input(fmt::format("##{}", name).c_str(), text, ImGuiInputTextFlags_AutoSelectAll)) set(text);
}

void show_pack_fields(EditorState& editor, EditorPanelsState& state) {
    PackDraft& draft = *editor.pack;
    const Pack& pack = draft.pack();
    show_pack_text("name", "The name that players see", pack.name,
                   [&](const std::string& text) { draft.set_name(text); });
    show_pack_text("author", "Your name", pack.author, [&](const std::string& text) { draft.set_author(text); });
    show_pack_text("id", "Players' progress is saved under this, so do not change it once you have sent the pack",
                   pack.id, [&](const std::string& text) { draft.set_id(text); });
    show_field_label("picture", "The picture beside the pack in the list of levels");
    if (ImGui::Button("Choose...")) {
        state.pack_page.browsing = PackBrowsing::picture;
        browse_folder(state, editor.session().level_folder(), ".png");
    }
    ImGui::SameLine();
    if (pack.picture.empty()) return show_faint_text("A view of the first level");
    if (ImGui::Button("Remove")) draft.set_picture({});
    ImGui::SameLine();
    show_text(std::filesystem::path(pack.picture).filename().string());
}

std::string link_label(const PackLink& link) {
    if (link.leaves > 0) return std::to_string(link.leaves) + " leaves";
    return link.is_secret ? link.level + "'s secret exit" : link.level;
}

// Returns whether the level's links changed.
bool show_opening(const Pack& pack, size_t index, PackLevel& level) {
    std::string shown = !level.after           ? (index == 0 ? "at the start" : "in turn")
                        : level.after->empty() ? "at the start"
                                               : "after ";
    for (const PackLink& link : level.after.value_or(std::vector<PackLink>{}))
        shown.append(shown.ends_with(' ') ? "" : " or ").append(link_label(link));
    if (!ImGui::BeginCombo("##after", for_imgui(shown).c_str())) return false;
    if (selectable_text("in turn", !level.after)) level.after.reset();
    if (selectable_text("at the start", level.after && level.after->empty())) level.after.emplace();
    std::vector<PackLink> offered;
    for (const bool is_secret : {false, true}) {
        for (size_t earlier = 0; earlier < index; ++earlier) offered.push_back({pack.levels[earlier].id, is_secret});
    }
    for (const PackLink& link : offered) {
        std::vector<PackLink> links = level.after.value_or(std::vector<PackLink>{});
        if (!selectable_text("after " + link_label(link), std::ranges::count(links, link) > 0)) continue;
        if (std::erase(links, link) == 0) links.push_back(link);
        level.after = links.empty() ? std::nullopt : std::optional(links);
    }
    ImGui::EndCombo();
    return level.after != pack.levels[index].after;
}

void show_pack_level(PackDraft& draft, size_t index) {
    const float font_size = ImGui::GetFontSize();
    PackLevel level = draft.pack().levels[index];
    ImGui::AlignTextToFramePadding();
    selectable_line(fmt::format("{}. {}", index + 1, draft.source_of(level).filename().string()), false,
                    13 * font_size);
    show_tooltip(shown_path(draft.source_of(level)));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(9 * font_size);
    bool is_changed = text_input("##id", level.id);
    show_tooltip("The id under which this level's progress is saved");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(11 * font_size);
    is_changed = show_opening(draft.pack(), index, level) || is_changed;
    show_tooltip("When the level opens. Choose several levels, and any one of them opens it");
    ImGui::SameLine();
    is_changed = ImGui::Checkbox("bonus", &level.is_bonus) || is_changed;
    if (is_changed) draft.change_level(index, level);
    ImGui::SameLine();
    if (ImGui::ArrowButton("earlier", ImGuiDir_Up) && index > 0) draft.swap_levels(index, index - 1);
    ImGui::SameLine();
    if (ImGui::ArrowButton("later", ImGuiDir_Down) && index + 1 < draft.pack().levels.size())
        draft.swap_levels(index, index + 1);
    ImGui::SameLine();
    if (ImGui::Button("Remove")) draft.remove_level(index);
}

void show_pack_levels(EditorState& editor, EditorPanelsState& state) {
    PackDraft& draft = *editor.pack;
    ImGui::BeginChild("levels", {0, 7.5F * ImGui::GetFrameHeightWithSpacing()}, true);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    show_faint_text("level");
    ImGui::SameLine(13 * ImGui::GetFontSize() + 3 * gap);
    show_faint_text("id");
    ImGui::SameLine(22 * ImGui::GetFontSize() + 4 * gap);
    show_faint_text("opens");
    for (size_t index = 0; index < draft.pack().levels.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        show_pack_level(draft, index);
        ImGui::PopID();
    }
    if (draft.pack().levels.empty()) show_faint_text("The pack has no level yet.");
    ImGui::EndChild();
    if (ImGui::Button("Add a level...")) {
        state.pack_page.browsing = PackBrowsing::level;
        browse_folder(state, editor.session().level_folder(), ".json");
    }
    ImGui::SameLine();
    show_faint_text("A level from another folder is copied into the pack's, with its files.");
}

// If the open level has been copied into the pack, the author goes on with the copy, so that edits reach the pack.
void close_pack_page(EditorState& editor, EditorPanelsState& state) {
    const std::filesystem::path copy = editor.pack->copy_of(editor.level.file());
    editor.pack.reset();
    editor.dialog = EditorState::Dialog::none;
    state.pack_page = {};
    if (copy.empty()) return;
    editor.open(copy);
    editor.show_message("The pack has a copy of the level: " + shown_path(copy));
}

void show_pack_buttons(EditorState& editor, EditorPanelsState& state) {
    PackDraft& draft = *editor.pack;
    std::string typed =
        state.pack_page.export_path.value_or((os::home_folder() / (draft.pack().id + ".foxpack")).string());
    show_field_label("export to", "The one file that you send to a friend");
    if (text_input("##export", typed, ImGuiInputTextFlags_AutoSelectAll)) state.pack_page.export_path = typed;
    const std::filesystem::path file =
        typed_path(typed.ends_with(".foxpack") ? typed : typed + ".foxpack", os::home_folder());

    const bool is_level_unsaved = editor.level.has_unsaved_work() && draft.has_level(editor.level.file());
    const LevelFileController::Message& message = state.pack_page.message;
    ImGui::BeginChild("message", {0, 2 * ImGui::GetTextLineHeightWithSpacing()});
    if (message.is_error) {
        show_error_text(message.text);
    } else if (is_level_unsaved) {
        show_error_text(
            "The open level has changes that are not saved. The pack takes the level as it was last saved.");
    } else {
        message.text.empty() ? show_faint_text("The pack's folder is " + shown_path(draft.folder()))
                             : show_text(message.text);
    }
    ImGui::EndChild();
    if (dialog_button(is_path_taken(file) ? "Export, replacing that file###export" : "Export###export", state))
        report_on_page(state, draft.export_to(file), "Exported " + shown_path(file));
    if (dialog_button("Save the pack", state))
        report_on_page(state, draft.save(), "Saved " + shown_path(draft.folder()));
    if (is_level_unsaved && !editor.level.saves_a_copy() && dialog_button("Save the level", state)) editor.level.save();
    if (draft.has_unsaved_work() && dialog_button("Close without saving", state)) return close_pack_page(editor, state);
    if (dialog_button(draft.has_unsaved_work() ? "Save and close" : "Close", state, "Escape") &&
        (!draft.has_unsaved_work() || report_on_page(state, draft.save())))
        close_pack_page(editor, state);
}

}  // namespace

void show_pack_page(EditorState& editor, EditorPanelsState& state) {
    PackDraft& draft = editor.pack.value();
    if (draft.refusal()) {
        show_error_text(*draft.refusal());
        if (dialog_button("Close", state, "Escape")) close_pack_page(editor, state);
    } else if (state.pack_page.browsing == PackBrowsing::nothing) {
        show_pack_fields(editor, state);
        show_pack_levels(editor, state);
        show_pack_buttons(editor, state);
    } else {
        const bool wants_a_level = state.pack_page.browsing == PackBrowsing::level;
        const auto file = show_file_browser(editor, state, wants_a_level ? ".json" : ".png");
        if (file) state.pack_page.browsing = PackBrowsing::nothing;
        if (file && !file->empty())
            report_on_page(state, wants_a_level ? draft.add_level(*file) : draft.set_picture(*file));
    }
}

}  // namespace fox
