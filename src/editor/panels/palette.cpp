#include <imgui.h>

#include "editor/panels/panels.hpp"
#include "formats/io/spelling.hpp"

namespace fox {
namespace {

std::string search_form(std::string words) {
    std::ranges::replace(words, '_', ' ');
    return lower_case(std::move(words));
}

void show_thumbnail(EditorState& editor, ImGuiAdapter& gui, const PaletteThumbnails::Thumbnail& thumbnail, float side) {
    const bool is_chosen = editor.tool_name() == thumbnail.type;
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button("##sample", {side, side})) editor.use_place_tool(thumbnail.section, thumbnail.type);
    ImGui::PopStyleColor();
    show_tooltip(thumbnail.section != LevelSection::props
                     ? thumbnail.type + "\n" + std::string(description_of(thumbnail.section, thumbnail.type)->summary)
                     : thumbnail.type);
    if (!ImGui::IsItemVisible()) return;

    const Vec2 corner{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
    const Bounds cell = Bounds{corner, corner + Vec2{side, side}}.grown(-2);
    const double scale = cell.size().x / std::max({thumbnail.bounds.size().x, thumbnail.bounds.size().y, 1.2});
    auto list = std::make_shared<DrawList>();
    thumbnail.picture({*list, Transform{{scale, 0}, {0, -scale}, cell.centre()} *
                                  Transform::translation(-thumbnail.bounds.centre())});
    gui.add_picture({cell, std::move(list)});
}

void show_palette_tabs(EditorPanelsState& state) {
    constexpr std::array<std::pair<const char*, LevelSection>, 3> tabs{
        {{"Objects", LevelSection::objects}, {"Curves", LevelSection::terrain}, {"Props", LevelSection::props}}};
    const float gap = ImGui::GetStyle().ItemSpacing.x / 2;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - 2 * gap) / 3);
    for (const auto& [name, section] : tabs) {
        if (section != tabs.front().second) ImGui::SameLine(0, gap);
        if (toggle_button(name, state.palette == section, width)) state.palette = section;
    }
}

}  // namespace

void show_palette(EditorState& editor, EditorPanelsState& state, ImGuiAdapter& gui) {
    show_palette_tabs(state);
    ImGui::AlignTextToFramePadding();
    show_faint_text("Find");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    text_input("##find", state.search);

    ImGui::BeginChild(std::string(key_of(state.palette)).c_str(), {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    constexpr int columns = 3;
    const float gap = std::round(3 * gui.scale());
    const float side = std::floor((ImGui::GetContentRegionAvail().x - (columns - 1) * gap) / columns);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const std::string wanted = search_form(state.search);
    const auto is_named = [&](const PaletteThumbnails::Thumbnail& thumbnail) {
        return thumbnail.section == state.palette && search_form(thumbnail.type).find(wanted) != std::string::npos;
    };
    const bool any_name_matches = std::ranges::any_of(editor.thumbnails().all(), is_named);
    int shown = 0;
    for (const PaletteThumbnails::Thumbnail& thumbnail : editor.thumbnails().all()) {
        const bool is_described =
            thumbnail.section == state.palette && search_form(thumbnail.keywords).find(wanted) != std::string::npos;
        if (!(any_name_matches ? is_named(thumbnail) : is_described)) continue;
        if (shown++ % columns != 0) ImGui::SameLine();
        ImGui::PushID(&thumbnail);
        show_thumbnail(editor, gui, thumbnail, side);
        ImGui::PopID();
    }
    if (shown == 0) show_faint_text("Nothing here has those words.");
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace fox
