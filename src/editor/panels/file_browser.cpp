#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "formats/io/file_io.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

// Returns the folder or the file that was clicked in this frame, or an empty path.
std::filesystem::path show_places(const EditorState& editor, const EditorPanelsState& state, bool has_recent_levels) {
    std::filesystem::path clicked;
    const auto offer = [&](const std::string& name, const std::filesystem::path& path) {
        if (path.empty()) return;
        ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
        if (selectable_line(name, path == state.listing.folder)) clicked = path;
        ImGui::PopID();
        show_tooltip(shown_path(path));
    };
    offer("Your levels", real_path(editor.folders.custom_levels));
    if (!editor.level.file().empty()) offer("This level's folder", editor.level.file().parent_path());
    if (has_recent_levels) offer("The game's levels", real_path(editor.folders.shipped_levels));
    offer("Home", real_path(os::home_folder()));
    if (!has_recent_levels || state.recent_levels.empty()) return clicked;
    ImGui::Separator();
    show_faint_text("Recent");
    for (const std::filesystem::path& level : state.recent_levels) offer(level.filename().string(), level);
    return clicked;
}

std::filesystem::path show_listing(const FolderListing& listing) {
    std::filesystem::path clicked;
    const int folders = static_cast<int>(listing.folders.size());
    if (!listing.problem.empty()) show_error_text(listing.problem);
    ImGuiListClipper clipper;
    clipper.Begin(folders + static_cast<int>(listing.files.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::string& name = row < folders ? listing.folders[row] : listing.files[row - folders];
            ImGui::PushID(row);
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  ImGui::GetStyleColorVec4(row < folders ? ImGuiCol_CheckMark : ImGuiCol_Text));
            if (selectable_line(row < folders ? name + '/' : name)) clicked = listing.folder / name;
            ImGui::PopStyleColor();
            ImGui::PopID();
        }
    }
    if (listing.folders.empty() && listing.files.empty() && listing.problem.empty())
        show_faint_text("There is nothing of that sort here.");
    return clicked;
}

// A name is looked for in the folder that is shown, and then in the other places where it is likely to be.
std::filesystem::path find_typed_path(const EditorState& editor, const EditorPanelsState& state,
                                      std::string_view ending) {
    if (state.path.empty()) return {};
    std::error_code ignored;
    for (const std::filesystem::path& folder :
         {state.listing.folder, editor.folders.custom_levels, editor.level.file_or_default().parent_path(),
          std::filesystem::current_path(ignored), editor.folders.shipped_levels}) {
        for (const std::string& name : {state.path + std::string(ending), state.path}) {
            if (std::filesystem::path path = typed_path(name, folder); std::filesystem::exists(path, ignored))
                return path;
        }
    }
    return {};
}

}  // namespace

void browse_folder(EditorPanelsState& state, const std::filesystem::path& folder, std::string_view ending) {
    const std::filesystem::path real = real_path(folder);
    state.listing = list_folder(real.has_filename() ? real : real.parent_path(), ending);
    state.path.clear();
    state.must_focus_path = true;
}

std::optional<std::filesystem::path> show_file_browser(EditorState& editor, EditorPanelsState& state,
                                                       std::string_view ending) {
    std::filesystem::path chosen;
    if (ImGui::Button("Up")) chosen = state.listing.folder.parent_path();
    ImGui::SameLine();
    show_text(state.listing.folder.string());
    const float height = 19 * ImGui::GetFontSize();
    if (state.must_focus_path) state.recent_levels = recent_levels(editor.folders.recent_levels);
    ImGui::BeginChild("places", {13 * ImGui::GetFontSize(), height}, true);
    if (const std::filesystem::path place = show_places(editor, state, ending == ".json"); !place.empty())
        chosen = place;
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild(state.listing.folder.string().c_str(), {0, height}, true);
    if (const std::filesystem::path entry = show_listing(state.listing); !entry.empty()) chosen = entry;
    ImGui::EndChild();

    if (std::exchange(state.must_focus_path, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    text_input("##path", state.path, ImGuiInputTextFlags_AutoSelectAll, "Click a file, or type its name or its path");
    const std::filesystem::path typed = find_typed_path(editor, state, ending);
    typed.empty() && !state.path.empty() ? show_error_text("There is no such file.")
                                         : show_faint_text(shown_path(typed));
    if (dialog_button("Open", state, "Return")) {
        chosen = typed;
        state.must_focus_path = true;
    }
    if (dialog_button("Cancel", state, "Escape")) return std::filesystem::path();
    if (chosen.empty()) return std::nullopt;
    if (std::error_code ignored; std::filesystem::is_regular_file(chosen, ignored)) return chosen;
    browse_folder(state, chosen, ending);
    return std::nullopt;
}

}  // namespace fox
