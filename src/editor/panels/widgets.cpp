#include "editor/panels/widgets.hpp"

#include <imgui.h>

namespace fox {
namespace {

void say_in(ImVec4 ink, std::string_view words) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    say(words);
    ImGui::PopStyleColor();
}

}  // namespace

void say(std::string_view words) {
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.empty() ? "" : words.begin(), words.empty() ? nullptr : words.end());
    ImGui::PopTextWrapPos();
}

void say_faintly(std::string_view words) {
    say_in(ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled), words);
}

void say_in_red(std::string_view words) {
    say_in(ImGui::ColorConvertU32ToFloat4(IM_COL32(255, 154, 138, 255)), words);
}

bool offer(std::string_view words, bool is_chosen) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height = ImGui::CalcTextSize(words.begin(), words.end(), false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushID(static_cast<int>(corner.y));
    const bool is_taken = ImGui::Selectable("##offer", is_chosen, 0, {0, height});
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    say(words);
    return is_taken;
}

void explain(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(20 * ImGui::GetFontSize());
    ImGui::TextUnformatted(words.begin(), words.end());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool type_into(const char* id, std::string& words, int flags) {
    constexpr size_t longest_bytes = 1000;
    std::string buffer = words;
    buffer.resize(std::max(buffer.size(), longest_bytes) + 1);
    if (!ImGui::InputText(id, buffer.data(), buffer.size(), flags)) return false;
    words = buffer.substr(0, buffer.find('\0'));
    return true;
}

bool tab(const char* name, bool is_on, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(is_on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetStyleColorVec4(is_on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool is_pressed = ImGui::Button(name, {width, 0});
    ImGui::PopStyleColor(2);
    return is_pressed;
}

}  // namespace fox
