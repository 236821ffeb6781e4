#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "editor/tools/drag_handles.hpp"

namespace fox {
namespace {

void show_point_row(EditorState& editor, EditorPanelsState& state, LevelEntryRef ref, const EditablePath& path,
                    int index) {
    constexpr NumberRange limits{-world_limit_m, world_limit_m};
    EditSession& session = editor.session();
    std::array xy{path.points[index].x, path.points[index].y};
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(
        ImGui::GetStyleColorVec4(index == session.chosen_point ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled),
        "point %d", index + 1);
    ImGui::SameLine(5.7F * ImGui::GetFontSize());
    ImGui::SetNextItemWidth(-1);
    const bool is_changed =
        ImGui::DragScalarN("##point", ImGuiDataType_Double, xy.data(), 2, 0.05F, &limits.min, &limits.max, "%g",
                           ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActive()) state.revealed_point = session.chosen_point = index;
    if (!is_changed) return;
    // Each value starts from the line as it was, so that a half-typed number leaves no trace on the other points.
    std::exchange(state.is_adjusting, true) ? session.document.abandon_step() : void(editor.tool().stop(true));
    move_handle(session, ref, {DragHandle::Type::point, {}, path.key, index}, session.entry(ref),
                path.to_world(Vec2{xy[0], xy[1]}), false);
}

}  // namespace

void show_point_rows(EditorState& editor, EditorPanelsState& state, LevelEntryRef ref) {
    constexpr size_t most_rows = 7;
    const float row_height = ImGui::GetFrameHeightWithSpacing();
    for (const EditablePath& path : paths_of(editor.session(), ref)) {
        if (path.points.empty()) continue;
        ImGui::BeginChild(std::string(path.key).c_str(),
                          {0, static_cast<float>(std::min(path.points.size(), most_rows)) * row_height});
        if (const int chosen = editor.session().chosen_point;
            std::exchange(state.revealed_point, chosen) != chosen && chosen >= 0)
            ImGui::SetScrollY(static_cast<float>(chosen - 3) * row_height);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(path.points.size()), row_height);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                ImGui::PushID(index);
                show_point_row(editor, state, ref, path, index);
                ImGui::PopID();
            }
        }
        ImGui::EndChild();
    }
}

}  // namespace fox
