#include "editor/panels/widgets.hpp"

#include <imgui.h>

#include "editor/panels/extra_letters.hpp"

namespace fox {
namespace {

void show_coloured_text(ImVec4 colour, std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    show_text(text);
    ImGui::PopStyleColor();
}

ExtraLetters& extra_letters() {
    return *static_cast<ExtraLetters*>(ImGui::GetIO().UserData);
}

}  // namespace

std::string for_imgui(std::string_view text) {
    return extra_letters().to_imgui(text);
}

void show_text(std::string_view text) {
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(for_imgui(text).c_str());
    ImGui::PopTextWrapPos();
}

void show_faint_text(std::string_view text) {
    show_coloured_text(ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled), text);
}

void show_error_text(std::string_view text) {
    show_coloured_text(ImGui::ColorConvertU32ToFloat4(IM_COL32(255, 154, 138, 255)), text);
}

bool selectable_text(std::string_view text, bool is_chosen) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(for_imgui(text).c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushID(static_cast<int>(corner.y));
    const bool is_clicked = ImGui::Selectable("##offer", is_chosen, 0, {0, height});
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    show_text(text);
    return is_clicked;
}

void show_tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(20 * ImGui::GetFontSize());
    ImGui::TextUnformatted(for_imgui(text).c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool text_input(const char* id, std::string& text, int flags, const char* hint) {
    constexpr size_t longest_bytes = 1000;
    std::string buffer = for_imgui(text);
    buffer.resize(std::max(buffer.size(), longest_bytes) + 1);
    if (!ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags)) return false;
    text = extra_letters().from_imgui(buffer.substr(0, buffer.find('\0')));
    return true;
}

bool was_entered() {
    return ImGui::IsItemDeactivated() && ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Enter));
}

bool selectable_line(std::string_view text, bool is_chosen, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (width == 0) width = ImGui::GetContentRegionAvail().x;
    const bool is_clicked = ImGui::Selectable("##line", is_chosen, 0, {width, 0});
    const ImVec4 clip{corner.x, ImGui::GetItemRectMin().y, corner.x + width, ImGui::GetItemRectMax().y};
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x, (clip.y + clip.w - ImGui::GetFontSize()) / 2},
                                        ImGui::GetColorU32(ImGuiCol_Text), for_imgui(text).c_str(), nullptr, 0, &clip);
    return is_clicked;
}

void show_field_label(std::string_view name, std::string_view help) {
    ImGui::AlignTextToFramePadding();
    show_text(name);
    show_tooltip(help);
    ImGui::SameLine(6.2F * ImGui::GetFontSize());
    ImGui::SetNextItemWidth(-1);
}

bool toggle_button(const char* name, bool is_on, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(is_on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetStyleColorVec4(is_on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool is_pressed = ImGui::Button(name, {width, 0});
    ImGui::PopStyleColor(2);
    return is_pressed;
}

}  // namespace fox
