#include <fmt/format.h>
#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"

namespace fox {
namespace {

using Thumbnail = PaletteThumbnails::Thumbnail;

constexpr int palette_columns = 3;

std::string caption_of(const Thumbnail& thumbnail) {
    std::string caption = short_type(thumbnail.section, thumbnail.type);
    std::ranges::replace(caption, '_', ' ');
    return caption;
}

void show_thumbnail(EditorState& editor, ImGuiAdapter& gui, const Thumbnail& thumbnail, float side) {
    const bool is_chosen = editor.tool_name() == thumbnail.type;
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushID(&thumbnail);
    if (ImGui::Button("##sample", {side, side})) editor.use_place_tool(thumbnail.section, thumbnail.type);
    ImGui::PopID();
    ImGui::PopStyleColor();
    if (!ImGui::IsItemVisible()) return;
    show_tooltip(thumbnail.summary.empty() ? thumbnail.type : fmt::format("{}\n{}", thumbnail.type, thumbnail.summary));

    const Vec2 corner{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
    const Bounds cell = Bounds{corner, corner + Vec2{side, side}}.grown(-1);
    const double caption_px = std::round(11 * gui.scale());
    const Bounds room = Bounds{cell.min, cell.max - Vec2{0, caption_px}}.grown(-1);
    const Vec2 size = thumbnail.bounds.size();
    const double scale = std::min(room.size().x / std::max(size.x, 1.2), room.size().y / std::max(size.y, 1.0));
    auto list = std::make_shared<DrawList>();
    thumbnail.picture({*list, Transform{{scale, 0}, {0, -scale}, room.centre()} *
                                  Transform::translation(-thumbnail.bounds.centre())});
    list->add(TextDraw{.text = caption_of(thumbnail),
                       .at = {cell.centre().x, cell.max.y},
                       .size = caption_px - 1,
                       .pivot = {0.5, 1},
                       .colour = palette::cream,
                       .wrap_width = cell.size().x - 2,
                       .is_one_line = true});
    gui.add_picture({cell, std::move(list)});
}

void show_thumbnails(EditorState& editor, ImGuiAdapter& gui, const std::vector<const Thumbnail*>& thumbnails) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float side = std::floor((ImGui::GetContentRegionAvail().x - (palette_columns - 1) * gap) / palette_columns);
    for (size_t index = 0; index < thumbnails.size(); ++index) {
        if (index % palette_columns != 0) ImGui::SameLine();
        show_thumbnail(editor, gui, *thumbnails[index], side);
    }
}

LevelSection tab_of(PaletteGroup group) {
    if (group == PaletteGroup::prefabs) return LevelSection::prefabs;
    if (group == PaletteGroup::curves) return LevelSection::terrain;
    return group < PaletteGroup::prefabs ? LevelSection::objects : LevelSection::props;
}

void show_group(EditorState& editor, ImGuiAdapter& gui, PaletteGroup group) {
    std::vector<const Thumbnail*> members;
    for (const Thumbnail& thumbnail : editor.thumbnails().all()) {
        if (thumbnail.listing.group == group) members.push_back(&thumbnail);
    }
    if (members.empty() && group != PaletteGroup::pictures && group != PaletteGroup::prefabs) return;
    const std::string name(palette_group_names[static_cast<size_t>(group)]);
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_PopupBg));
    const bool is_open = ImGui::CollapsingHeader(name.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
    ImGui::PopStyleColor();
    if (!is_open) return;
    if (group == PaletteGroup::pictures) show_command_button(editor, "Add a picture...", "Ctrl+I", -1);
    if (group == PaletteGroup::prefabs) show_command_button(editor, "Make from selection...", "Ctrl+G", -1);
    if (group == PaletteGroup::prefabs && members.empty())
        show_faint_text("A prefab is a group of things that you can put down many times, in every level of a folder.");
    show_thumbnails(editor, gui, members);
}

void show_palette_tabs(EditorPanelsState& state) {
    constexpr std::array<std::pair<const char*, LevelSection>, 4> tabs{{{"Objects", LevelSection::objects},
                                                                        {"Props", LevelSection::props},
                                                                        {"Curves", LevelSection::terrain},
                                                                        {"Prefabs", LevelSection::prefabs}}};
    const float gap = ImGui::GetStyle().ItemSpacing.x / 2;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - gap) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (size_t index = 0; index < tabs.size(); ++index) {
        if (index % 2 == 1) ImGui::SameLine();
        if (!toggle_button(tabs[index].first, state.palette == tabs[index].second && state.search.empty(), width))
            continue;
        state.palette = tabs[index].second;
        state.search.clear();
    }
    ImGui::PopStyleVar();
}

}  // namespace

void show_palette(EditorState& editor, EditorPanelsState& state, ImGuiAdapter& gui) {
    show_palette_tabs(state);
    ImGui::SetNextItemWidth(-1);
    if (std::exchange(editor.wants_to_find, false)) ImGui::SetKeyboardFocusHere();
    text_input("##find", state.search, ImGuiInputTextFlags_AutoSelectAll, "Find, as in \"moving\"");
    const bool is_entered = was_entered();
    const std::tuple key(state.search, state.palette, editor.session().art_identity());
    if (std::exchange(state.found_key, key) != key)
        state.found = state.search.empty() ? std::vector<const Thumbnail*>{}
                                           : editor.thumbnails().find(state.search, state.palette);
    if (is_entered && !state.found.empty())
        editor.use_place_tool(state.found.front()->section, state.found.front()->type);

    ImGui::BeginChild(state.search.empty() ? std::string(key_of(state.palette)).c_str() : "found", {}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const float gap = std::round(3 * gui.scale());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    show_thumbnails(editor, gui, state.found);
    if (!state.search.empty())
        show_faint_text(state.found.empty() ? "Nothing has those words." : "Enter takes the first.");
    for (size_t number = 0; number < palette_group_names.size() && state.search.empty(); ++number) {
        const auto group = static_cast<PaletteGroup>(number);
        if (tab_of(group) == state.palette) show_group(editor, gui, group);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace fox
