#include <fmt/format.h>

#include <imgui.h>

#include "editor/commands.hpp"
#include "editor/panels/panels.hpp"

namespace fox {
namespace {

void show_menu(Desk& desk, const char* menu) {
    if (!ImGui::BeginMenu(menu)) return;
    for (const Command& command : all_commands()) {
        if (command.menu == menu &&
            ImGui::MenuItem(command.name, std::string(command.keys).c_str(), command.is_on && command.is_on(desk),
                            !command.is_possible || command.is_possible(desk)))
            command.run(desk);
    }
    ImGui::EndMenu();
}

void show_button(Desk& desk, const char* name, std::string_view keys) {
    const Command& command = *command_for(keys);
    if (tab(name, command.is_on && command.is_on(desk))) command.run(desk);
    explain(fmt::format("{} ({})", command.name, keys));
    ImGui::SameLine();
}

void show_snapping(Snapping& snapping) {
    const auto label = [](double grid_m) {
        return grid_m == 0 ? std::string("No snap") : fmt::format("Snap {} m", grid_m);
    };
    ImGui::SameLine(0, 2 * ImGui::GetFontSize());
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

void show_bar(Desk& desk) {
    if (ImGui::BeginMenuBar()) {
        for (const char* menu : {"File", "Edit", "View", "Try"}) show_menu(desk, menu);
        ImGui::SameLine(0, 3 * ImGui::GetFontSize());
        say_faintly(desk.level.home().filename().string() + (desk.level.has_unsaved_work() ? ", not saved" : ""));
        ImGui::EndMenuBar();
    }
    for (const Command& command : all_commands()) {
        if (command.menu == "Tools") show_button(desk, command.name, command.keys);
    }
    show_snapping(desk.snapping);
    show_button(desk, "Edges", "F1");
    show_button(desk, "Arcs", "J");
    ImGui::SameLine(0, 2 * ImGui::GetFontSize());
    show_button(desk, "Play", "Shift+F2");
    show_button(desk, desk.is_proving() ? "Stop proving" : "Prove", "F5");
    show_button(desk, "Help", "F3");
}

void show_findings(Desk& desk) {
    const Checker::Report& report = desk.checker.report();
    ImGui::Separator();
    say_faintly(report.revision == 0      ? "Checking..."
                : report.findings.empty() ? "The check finds nothing wrong."
                                          : "The check finds:");
    for (const auto& [severity, message, entry] : std::vector(report.findings)) {
        const bool is_error = severity == Severity::error;
        ImGui::PushStyleColor(ImGuiCol_Text, is_error ? IM_COL32(255, 154, 138, 255) : IM_COL32(255, 217, 122, 255));
        const bool is_current = report.revision == desk.bench().revision();
        if (offer((is_error ? "Error: " : "Warning: ") + message) && is_current) desk.look_at(entry);
        ImGui::PopStyleColor();
    }
}

void show_status(Desk& desk) {
    const float place_width = 11 * ImGui::GetFontSize();
    const std::string zoom = fmt::format("{:.0f}%", 100 * desk.bench().lens.zoom());
    say_faintly(desk.pointer ? fmt::format("{:.2f}, {:.2f}   {}", desk.pointer->x, desk.pointer->y, zoom) : zoom);
    ImGui::SameLine(place_width);
    if (!desk.message.text.empty()) {
        (desk.message.is_bad ? say_in_red : say)(desk.message.text);
        explain(desk.message.text);
    } else if (desk.is_proving()) {
        say(fmt::format("Searching for a winning run: {} places reached.", desk.reached.size()));
    } else {
        say_faintly(desk.bench().preview().leaves_some_out()
                        ? "There is too much in view to show it all. Zoom in for the rest."
                        : desk.tool().hint());
    }
}

}  // namespace fox
