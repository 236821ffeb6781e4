#include <fmt/format.h>
#include <imgui.h>

#include "editor/canvas/trial_marks.hpp"
#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"

namespace fox {
namespace {

// Returns the index of the name that is chosen after this frame.
size_t choose_index(const char* label, std::string_view help, std::span<const std::string_view> names, size_t chosen) {
    show_field_label(label, help);
    if (!ImGui::BeginCombo(fmt::format("##{}", label).c_str(), std::string(names[chosen]).c_str())) return chosen;
    for (size_t index = 0; index < names.size(); ++index) {
        if (selectable_text(names[index], index == chosen)) chosen = index;
    }
    ImGui::EndCombo();
    return chosen;
}

void show_brush_options(BrushSettings& brush, bool digs) {
    constexpr NumberRange range = BrushSettings::radius_range_m;
    show_text(digs ? "Dig" : "Fill");
    show_field_label("radius", "The brush's radius, in metres. [ and ] change it too");
    ImGui::DragScalar("##radius", ImGuiDataType_Double, &brush.radius_m, 0.02F, &range.min, &range.max, "%.2f",
                      ImGuiSliderFlags_AlwaysClamp);
    if (!digs)
        brush.material = static_cast<Material>(choose_index(
            "material", "The material of the ground", terrain_material_names, static_cast<size_t>(brush.material)));
    show_faint_text(digs ? "Each stroke makes a hollow in the ground that is there already. Select its orange outline "
                           "to move, reshape or delete it."
                         : "Each stroke makes a polygon of solid ground, which joins whatever it touches.");
}

void show_curve_options(EditorState& editor) {
    show_text("Curve");
    for (const TerrainEntryType& type : terrain_types) {
        if (type.form == TerrainForm::points) continue;
        const std::string name(type.name);
        if (toggle_button(name.c_str(), name == editor.last_curve)) editor.use_place_tool(LevelSection::terrain, name);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    show_text(editor.tool().hint());
    show_faint_text(terrain_type_of(editor.last_curve).summary);
}

void show_trial_options(EditorState& editor) {
    show_text("The prover");
    show_faint_text(editor.waypoints.empty() ? "If it finds no way, click places for it to visit, in order."
                                             : fmt::format("Waypoints to visit first: {}", editor.waypoints.size()));
    if (!editor.waypoints.empty() && ImGui::Button("Remove the waypoints", {-1, 0})) editor.waypoints.clear();
    ImGui::Checkbox("Take every collectible too", &editor.proves_all_collectibles);
    show_command_button(editor, editor.is_proving() ? "Stop proving" : "Prove", "F5", -1);
    show_command_button(editor, "Store the winning run", "F7", -1);
    ImGui::Separator();
    show_text("The model player");
    std::array<std::string_view, skills.size()> names;
    std::ranges::transform(skills, names.begin(), &Skill::name);
    editor.rating_skill = choose_index("skill", "How quickly and how exactly he presses", names, editor.rating_skill);
    show_command_button(editor, editor.is_rating() ? "Stop rating" : "Rate", "F6", -1);
    if (!editor.worst_places.empty()) show_faint_text("The worst places, in one trial:");
    for (const Rating::Place& place : editor.worst_places) {
        if (selectable_text(fmt::format("{} at {:.0f}, {:.0f}", mishaps_text(place), place.at.x, place.at.y)))
            editor.session().camera.look_at(place.at);
    }
}

}  // namespace

bool show_tool_options(EditorState& editor) {
    const std::string tool = editor.tool_name();
    if (tool == "dig" || tool == "add ground") {
        show_brush_options(editor.brush, tool == "dig");
    } else if (tool == editor.last_curve && !editor.session().document.is_mid_step()) {
        show_curve_options(editor);
    } else if (tool == "waypoints") {
        show_trial_options(editor);
    } else {
        return false;
    }
    return true;
}

void show_arrange_buttons(EditorState& editor) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    int shown = 0;
    ImGui::Separator();
    for (const EditorMenuCommand& command : all_commands()) {
        std::string name = command.name == nullptr ? "" : command.name;
        if (!name.starts_with("Align ") && !name.starts_with("Spread ")) continue;
        name.erase(0, name.find(' ') + 1);
        if (shown == 0 || shown == 6) show_faint_text(shown == 0 ? "Align" : "Spread evenly");
        if (shown++ % 2 == 1) ImGui::SameLine();
        ImGui::BeginDisabled(!command.is_enabled(editor));
        if (ImGui::Button(name.c_str(), {width, 0})) command.run(editor);
        ImGui::EndDisabled();
    }
    ImGui::Spacing();
    show_command_button(editor, "Make a prefab...", "Ctrl+G", -1);
}

}  // namespace fox
