#include <fmt/format.h>
#include <imgui.h>

#include "editor/document/links.hpp"
#include "editor/panels/panels.hpp"

namespace fox {

void show_link_field(EditorState& editor, LevelEntryRef ref, std::string_view key, std::string_view help) {
    const std::string tool = fmt::format("link {}", key);
    ImGui::PushID(tool.c_str());
    show_field_label(key, help);
    std::vector<std::string> ids = editor.session().entry_index()[ref].ids_in(key);
    const char* name = ids.empty() || is_single_link(editor.session(), ref, key) ? "Pick an object" : "Pick another";
    if (toggle_button(name, editor.tool_name() == tool, -1)) editor.use_link_tool(ref, key);
    show_tooltip(help);
    for (size_t index = 0; index < ids.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const bool is_dropped = ImGui::SmallButton("Unlink");
        ImGui::SameLine(6.2F * ImGui::GetFontSize());
        const auto target = editor.session().entry_index().target_named(ids[index]);
        if (selectable_line(ids[index] + (target ? "" : " (missing)")) && target) editor.focus_entry(target->entry);
        show_tooltip(target ? "Go to it (K)" : "");
        ImGui::PopID();
        if (!is_dropped) continue;
        ids.erase(ids.begin() + static_cast<ptrdiff_t>(index));
        editor.edit([&](EditSession& session) { write_link(session, ref, key, ids); });
    }
    ImGui::PopID();
}

void show_incoming_links(EditorState& editor, LevelEntryRef ref) {
    constexpr size_t most_shown = 20;
    const std::vector<LevelEntryRef> sources = links_to(editor.session(), ref);
    for (size_t index = 0; index < std::min(sources.size(), most_shown); ++index) {
        const LevelEntrySummary& info = editor.session().entry_index()[sources[index]];
        show_faint_text(index == 0 ? "linked from" : "");
        ImGui::SameLine(6.6F * ImGui::GetFontSize());
        ImGui::PushID(static_cast<int>(index));
        if (selectable_line(info.id.empty() ? short_type(sources[index].section, info.type) : info.id))
            editor.focus_entry(sources[index]);
        ImGui::PopID();
        show_tooltip("Go to it (Shift+K)");
    }
    if (sources.size() > most_shown) show_faint_text(fmt::format("and {} more", sources.size() - most_shown));
}

}  // namespace fox
