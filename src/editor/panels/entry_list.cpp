#include <fmt/format.h>
#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "formats/io/spelling.hpp"

namespace fox {
namespace {

std::string row_name(const EditSession& session, LevelEntryRef ref) {
    const LevelEntrySummary& info = session.entry_index()[ref];
    std::string type = short_type(ref.section, info.type) + (ref.section == LevelSection::cameras ? " camera" : "");
    if (info.id.empty()) return type;
    return info.id.starts_with(type) ? info.id : fmt::format("{} ({})", info.id, type);
}

std::vector<LevelEntryRef> rows_matching(const EditSession& session, const std::string& filter) {
    const std::string wanted = lower_case(filter);
    std::vector<LevelEntryRef> rows;
    for (const LevelSection section : {LevelSection::level, LevelSection::objects, LevelSection::prefabs,
                                       LevelSection::terrain, LevelSection::props, LevelSection::cameras}) {
        for (LevelEntryRef ref{section}; ref.index < session.document.count(section); ++ref.index) {
            if (session.document.has(ref) &&
                (wanted.empty() || lower_case(row_name(session, ref)).find(wanted) != std::string::npos))
                rows.push_back(ref);
        }
    }
    return rows;
}

// Shows a padlock or an eye, and returns whether it was clicked.
bool mark_button(bool is_lock, bool is_on) {
    const float side = ImGui::GetFontSize();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool is_clicked = ImGui::InvisibleButton(is_lock ? "lock" : "hide", {side, side});
    show_tooltip(is_lock ? (is_on ? "Unlock" : "Lock, so that it cannot be selected or moved")
                         : (is_on ? "Show" : "Hide in the editor. It is still there in play"));
    const ImU32 colour = ImGui::GetColorU32(is_on ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled,
                                            is_on || ImGui::IsItemHovered() ? 1 : 0.55F);
    const auto at = [&](float x, float y) {
        return ImVec2{corner.x + std::round(x * side), corner.y + std::round(y * side)};
    };
    ImDrawList& pen = *ImGui::GetWindowDrawList();
    if (is_lock) {
        pen.AddRectFilled(at(0.15F, 0.45F), at(0.85F, 0.95F), colour);
        pen.AddRectFilled(at(0.27F, 0.05F), at(0.73F, 0.2F), colour);
        pen.AddRectFilled(at(0.27F, 0.2F), at(0.4F, is_on ? 0.45F : 0.27F), colour);
        pen.AddRectFilled(at(0.6F, 0.2F), at(0.73F, 0.45F), colour);
    } else {
        const std::array lids{at(0, 0.5F), at(0.3F, 0.25F), at(0.7F, 0.25F),
                              at(1, 0.5F), at(0.7F, 0.78F), at(0.3F, 0.78F)};
        pen.AddPolyline(lids.data(), static_cast<int>(lids.size()), colour, ImDrawFlags_Closed, 1.5F);
        is_on ? pen.AddLine(at(0.1F, 0.95F), at(0.9F, 0.05F), colour, 2)
              : pen.AddRectFilled(at(0.37F, 0.4F), at(0.65F, 0.67F), colour);
    }
    ImGui::SameLine();
    return is_clicked;
}

void show_row(EditorState& editor, EditorPanelsState& state, LevelEntryRef ref) {
    EditSession& session = editor.session();
    if (mark_button(true, session.locked().contains(ref))) session.set_locked(ref, !session.locked().contains(ref));
    if (mark_button(false, session.hidden().contains(ref))) session.set_hidden(ref, !session.hidden().contains(ref));
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ImGui::GetStyleColorVec4(session.can_select(ref) ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    const bool is_clicked = selectable_line(row_name(session, ref), session.selection.contains(ref));
    ImGui::PopStyleColor();
    if (const Bounds bounds = session.world_bounds(ref); ImGui::IsItemHovered() && !bounds.empty())
        show_tooltip(fmt::format("{} near {:.0f}, {:.0f}", row_name(session, ref), bounds.centre().x, bounds.min.y));
    if (!is_clicked) return;
    state.revealed_entry = ref;
    if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) return editor.focus_entry(ref);
    if (session.selection.erase(ref) == 0 && session.can_select(ref)) session.selection.insert(ref);
}

}  // namespace

void show_entry_list(EditorState& editor, EditorPanelsState& state) {
    const EditSession& session = editor.session();
    ImGui::Separator();
    ImGui::SetNextItemWidth(-1);
    text_input("##filter", state.list_filter, 0, "Filter by type or id");
    // A drag changes no row, and a large level has too many to list in every frame.
    const std::pair key(state.list_filter, session.revision());
    if (!session.document.is_mid_step() && std::exchange(state.list_rows_key, key) != key)
        state.list_rows = rows_matching(session, state.list_filter);

    ImGui::BeginChild("rows");
    if (session.selection.size() == 1 && *session.selection.begin() != state.revealed_entry) {
        const auto row = std::ranges::find(state.list_rows, *session.selection.begin());
        if (row != state.list_rows.end()) {
            state.revealed_entry = *row;
            ImGui::SetScrollY(static_cast<float>(row - state.list_rows.begin()) *
                                  ImGui::GetTextLineHeightWithSpacing() -
                              ImGui::GetWindowHeight() / 2);
        }
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(state.list_rows.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const LevelEntryRef ref = state.list_rows[row];
            ImGui::PushID(row);
            ref.index < session.document.count(ref.section) ? show_row(editor, state, ref) : ImGui::NewLine();
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

}  // namespace fox
