#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "formats/spelling.hpp"

namespace fox {
namespace {

std::string folded(std::string words) {
    std::ranges::replace(words, '_', ' ');
    return lower_case(std::move(words));
}

void show_sample(Desk& desk, Gui& gui, const Samples::Sample& sample, float side) {
    const bool is_chosen = desk.tool_name() == sample.type;
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button("##sample", {side, side})) desk.place(sample.part, sample.type);
    ImGui::PopStyleColor();
    explain(sample.part == Part::objects ? sample.type + "\n" + std::string(info_of(sample.part, sample.type)->summary)
                                         : sample.type);
    if (!ImGui::IsItemVisible()) return;

    const Vec2 corner{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
    const Bounds cell = Bounds{corner, corner + Vec2{side, side}}.grown(-2);
    const double scale = cell.size().x / std::max({sample.bounds.size().x, sample.bounds.size().y, 1.2});
    auto list = std::make_shared<DrawList>();
    sample.picture(
        {*list, Transform{{scale, 0}, {0, -scale}, cell.centre()} * Transform::moving(-sample.bounds.centre())});
    gui.add({cell, std::move(list)});
}

}  // namespace

void show_palette(Desk& desk, PanelState& state, Gui& gui) {
    const float half = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    if (tab("Objects", state.palette == Part::objects, half)) state.palette = Part::objects;
    ImGui::SameLine();
    if (tab("Props", state.palette == Part::props, half)) state.palette = Part::props;
    ImGui::AlignTextToFramePadding();
    say_faintly("Find");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    type_into("##find", state.search);

    ImGui::BeginChild(state.palette == Part::objects ? "objects" : "props", {}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    constexpr int columns = 3;
    const float gap = std::round(3 * gui.scale());
    const float side = std::floor((ImGui::GetContentRegionAvail().x - (columns - 1) * gap) / columns);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const std::string wanted = folded(state.search);
    const auto is_named = [&](const Samples::Sample& sample) {
        return sample.part == state.palette && folded(sample.type).find(wanted) != std::string::npos;
    };
    const bool goes_by_name = std::ranges::any_of(desk.samples().all(), is_named);
    int shown = 0;
    for (const Samples::Sample& sample : desk.samples().all()) {
        const bool is_described =
            sample.part == state.palette && folded(sample.keywords).find(wanted) != std::string::npos;
        if (!(goes_by_name ? is_named(sample) : is_described)) continue;
        if (shown++ % columns != 0) ImGui::SameLine();
        ImGui::PushID(&sample);
        show_sample(desk, gui, sample, side);
        ImGui::PopID();
    }
    if (shown == 0) say_faintly("Nothing here has those words.");
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace fox
