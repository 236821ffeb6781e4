#include "editor/panels/widgets.hpp"

#include <imgui.h>

namespace fox {
namespace {

void show_coloured_text(ImVec4 colour, std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    show_text(text);
    ImGui::PopStyleColor();
}

}  // namespace

void show_text(std::string_view text) {
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.empty() ? "" : text.begin(), text.empty() ? nullptr : text.end());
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
    const float height = ImGui::CalcTextSize(text.begin(), text.end(), false, ImGui::GetContentRegionAvail().x).y;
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
    ImGui::TextUnformatted(text.begin(), text.end());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool text_input(const char* id, std::string& text, int flags) {
    constexpr size_t longest_bytes = 1000;
    std::string buffer = text;
    buffer.resize(std::max(buffer.size(), longest_bytes) + 1);
    if (!ImGui::InputText(id, buffer.data(), buffer.size(), flags)) return false;
    text = buffer.substr(0, buffer.find('\0'));
    return true;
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
