#include <fmt/format.h>
#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"

namespace fox {

PanelLayout::PanelLayout(Vec2 size_px, double scale, bool has_list) {
    const auto px = [&](double at_720) { return std::round(at_720 * scale); };
    level = {{px(216), px(60)}, size_px - Vec2{px(260), px(30)}};
    bar = {{}, {size_px.x, level.min.y}};
    status = {{0, level.max.y}, size_px};
    palette = {{0, level.min.y}, {level.min.x, level.max.y}};
    if (has_list) {
        list = {{0, std::round(mix(level.min.y, level.max.y, 0.45))}, palette.max};
        palette.max.y = list.min.y;
    }
    findings = {{level.max.x, std::round(mix(level.min.y, level.max.y, 0.7))}, {size_px.x, level.max.y}};
    inspector = {{level.max.x, level.min.y}, {size_px.x, findings.min.y}};
}

namespace {

void show_menu(EditorState& editor, const char* menu) {
    if (!ImGui::BeginMenu(menu)) return;
    for (const EditorMenuCommand& command : all_commands()) {
        if (command.menu == menu &&
            ImGui::MenuItem(command.name, std::string(command.keys).c_str(), command.is_on && command.is_on(editor),
                            !command.is_enabled || command.is_enabled(editor)))
            command.run(editor);
    }
    ImGui::EndMenu();
}

void show_button(EditorState& editor, const char* name, std::string_view keys) {
    show_command_button(editor, name, keys);
    ImGui::SameLine();
}

void show_snapping(Snapping& snapping) {
    const auto label = [](double grid_m) {
        return grid_m == 0 ? std::string("No snap") : fmt::format("Snap {} m", grid_m);
    };
    ImGui::SameLine(0, ImGui::GetFontSize());
    ImGui::SetNextItemWidth(8.5F * ImGui::GetFontSize());
    if (ImGui::BeginCombo("##snap", label(snapping.grid_m).c_str())) {
        for (const double grid_m : {0.0, 0.1, 0.25, 0.5, 1.0}) {
            if (ImGui::Selectable(label(grid_m).c_str(), grid_m == snapping.grid_m)) snapping.grid_m = grid_m;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
}

}  // namespace

void show_command_button(EditorState& editor, const char* name, std::string_view keys, float width) {
    const EditorMenuCommand& command = *command_for(keys);
    ImGui::BeginDisabled(command.is_enabled && !command.is_enabled(editor));
    if (toggle_button(name, command.is_on && command.is_on(editor), width)) command.run(editor);
    ImGui::EndDisabled();
    show_tooltip(fmt::format("{} ({})", command.name, keys));
}

void show_bar(EditorState& editor) {
    if (ImGui::BeginMenuBar()) {
        for (const char* menu : {"File", "Edit", "Arrange", "View", "Try"}) show_menu(editor, menu);
        ImGui::SameLine(0, 3 * ImGui::GetFontSize());
        show_faint_text(editor.level.file_or_default().filename().string() +
                        (editor.level.has_unsaved_work() ? ", not saved" : ""));
        ImGui::EndMenuBar();
    }
    for (const EditorMenuCommand& command : all_commands()) {
        if (command.menu == "Tools") show_button(editor, command.name, command.keys);
    }
    show_snapping(editor.snapping);
    show_button(editor, "Edges", "F1");
    show_button(editor, "Arcs", "J");
    show_button(editor, "List", "L");
    ImGui::SameLine(0, ImGui::GetFontSize());
    show_button(editor, "Play", "Shift+F2");
    show_button(editor, editor.is_proving() ? "Stop" : "Prove", "F5");
    show_button(editor, editor.is_rating() ? "Stop##rating" : "Rate", "F6");
    show_button(editor, "Help", "F3");
}

void show_findings(EditorState& editor) {
    const BackgroundChecker::Report& report = editor.checker.report();
    ImGui::Separator();
    show_faint_text(report.revision == 0      ? "Checking..."
                    : report.findings.empty() ? "The check finds nothing wrong."
                                              : "The check finds:");
    for (const auto& [severity, message, entry] : std::vector(report.findings)) {
        const bool is_error = severity == Severity::error;
        ImGui::PushStyleColor(ImGuiCol_Text, is_error ? IM_COL32(255, 154, 138, 255) : IM_COL32(255, 217, 122, 255));
        const bool is_current = report.revision == editor.session().revision();
        if (selectable_text((is_error ? "Error: " : "Warning: ") + message) && is_current) editor.focus_entry(entry);
        ImGui::PopStyleColor();
    }
}

void show_status(EditorState& editor) {
    const float place_width = 11 * ImGui::GetFontSize();
    const std::string zoom = fmt::format("{:.0f}%", 100 * editor.session().camera.zoom());
    show_faint_text(editor.pointer ? fmt::format("{:.2f}, {:.2f}   {}", editor.pointer->x, editor.pointer->y, zoom)
                                   : zoom);
    ImGui::SameLine(place_width);
    if (!editor.message.text.empty()) {
        (editor.message.is_error ? show_error_text : show_text)(editor.message.text);
        show_tooltip(editor.message.text);
    } else if (editor.is_proving() || editor.is_rating()) {
        show_text(editor.trial_progress());
    } else {
        show_faint_text(editor.session().preview().is_truncated()
                            ? "There is too much in view to show it all. Zoom in for the rest."
                            : editor.tool().hint());
    }
}

}  // namespace fox
