#include <fmt/format.h>
#include <imgui.h>

#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/level/level_file.hpp"

namespace fox {
namespace {

using FieldType = FieldDescription::Type;

// New top-level keys go above the level's lists.
std::string_view next_key_of(LevelEntryRef ref) {
    return ref == level_entry ? "start" : "";
}

// The panel that edits fields. It shows the values of the first entry, and applies each change to all the entries.
class Inspector {
public:
    Inspector(EditorState& editor, EditorPanelsState& state, std::set<LevelEntryRef> entries)
        : editor_(editor),
          state_(state),
          entries_(std::move(entries)),
          first_(*entries_.begin()),
          json_(editor.session().entry(first_)) {}

    void show_level() {
        const std::filesystem::path& assets = editor_.folders.assets;
        show_text("The level");
        show({FieldType::text, "name", "The title that is shown as the level begins"});
        const auto themes = [&] { return file_names_in(assets / "themes", ".json"); };
        if (const auto theme =
                choose("theme", "The level's look. Each theme has its own props and times of day", "meadow", themes))
            editor_.edit([&](EditSession& session) { change_theme(session, *theme); });
        show_choice("time", "The time of day", "", [&] { return names_of(editor_.session().art().theme.times); });
        show_choice("music", "The music to play instead of the theme's", "",
                    [&] { return file_names_in(assets / "music", ".ogg"); });
        show({FieldType::number,
              "par",
              "The time to beat, in seconds, or 0 for none. It is shown at the end of the level",
              false,
              "0",
              {0, par_range_s.max}});
        show({FieldType::flag, "timer", "Whether the timer is shown, whatever the player's options say", false,
              "false"});
        show({FieldType::point, "start",
              "The position of the fox's bottom centre at the start, in metres. You can also drag the fox", true});
    }

    void offer_known_types() {
        show_error_text("The game does not know this type. Make it:");
        for (const EntryTypeDescription& known : types_in(first_.section)) {
            if (selectable_text(known.type))
                change([&](EditableJson& json) { json.set("type", json_string(known.type)); });
        }
    }

    void show_entry() {
        const std::string type = json_.string("type");
        const EntryTypeDescription* info = description_of(first_.section, type);
        show_text(type);
        if (info == nullptr) return offer_known_types();
        if (first_.section == LevelSection::cameras) show_camera_type(type);
        if (first_.section == LevelSection::objects && entries_.size() == 1) {
            show({FieldType::text, "id", "A unique name by which `targets` and state lines refer to the object"});
            show({FieldType::point, "at", "The position of the object's bottom centre, in metres", true});
        }
        for (const FieldDescription& field : info->fields) show(field);
        ImGui::Spacing();
        if (first_.section != LevelSection::props) show_faint_text(info->summary);
    }

private:
    static std::vector<std::string> names_of(const auto& map) {
        const std::vector<std::string_view> names = names_in(map);
        return {names.begin(), names.end()};
    }

    void change(const std::function<void(EditableJson&)>& edit) {
        if (!std::exchange(state_.is_adjusting, true)) editor_.tool().stop(true);
        for (const LevelEntryRef ref : entries_) editor_.session().change(ref, edit);
    }

    // A value that equals the default is left out of the file.
    void set(std::string_view key, const std::string& value, std::string_view default_value) {
        change([&](EditableJson& json) {
            value == default_value ? json.erase(key) : json.set(key, value, next_key_of(first_));
        });
    }

    static void label(std::string_view key, std::string_view help) {
        ImGui::AlignTextToFramePadding();
        show_text(key);
        show_tooltip(help);
        ImGui::SameLine(6.2F * ImGui::GetFontSize());
        ImGui::SetNextItemWidth(-1);
    }

    // Shows a drop-down list, and returns the option that was chosen in this frame, if any.
    std::optional<std::string> choose(std::string_view key, std::string_view help, std::string_view default_value,
                                      const std::function<std::vector<std::string>()>& choices) {
        const std::string now = json_.string(key, default_value);
        const auto shown = [](const std::string& name) { return name.empty() ? "(the theme's)" : name; };
        label(key, help);
        if (!ImGui::BeginCombo(fmt::format("##{}", key).c_str(), shown(now).c_str(), ImGuiComboFlags_HeightLarge))
            return std::nullopt;
        std::vector<std::string> names = choices();
        if (default_value.empty()) names.insert(names.begin(), "");
        std::optional<std::string> chosen;
        for (const std::string& name : names) {
            if (selectable_text(shown(name), name == now) && name != now) chosen = name;
        }
        ImGui::EndCombo();
        return chosen;
    }

    void show_choice(std::string_view key, std::string_view help, std::string_view default_value,
                     const std::function<std::vector<std::string>()>& choices) {
        if (const auto name = choose(key, help, default_value, choices))
            set(key, json_string(*name), json_string(default_value));
    }

    void show_layer(const FieldDescription& field) {
        const Theme& theme = editor_.session().art().theme;
        const auto layer = choose(field.key, field.help, Prop::back, [&] {
            std::vector<std::string> names;
            for (const Theme::Layer& one : theme.layers) names.push_back(one.name);
            names.insert(names.end(), {std::string(Prop::back), std::string(Prop::front)});
            for (const Theme::Layer& one : theme.foreground) names.push_back(one.name);
            return names;
        });
        if (!layer) return;
        if (std::ranges::count(theme.foreground, *layer, &Theme::Layer::name) > 0) editor_.shows_foreground = true;
        editor_.edit([&](EditSession& session) {
            if (put_on_layer(session, *layer))
                editor_.show_message("Nothing can stand on that layer, so the shape is gone.");
        });
    }

    void show_camera_type(const std::string& type) {
        for (const EntryTypeDescription& other : types_in(LevelSection::cameras)) {
            if (toggle_button(std::string(other.type).c_str(), other.type == type))
                change([&](EditableJson& json) { change_camera_type(json, other); });
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }

    void show_number(const FieldDescription& field) {
        const EditableJson default_value(fmt::format(R"({{"value": {}}})", field.default_json));
        double value = json_.number(field.key, default_value.number("value", field.range.min));
        const double span = field.range.max - field.range.min;
        if (!ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(std::min(span / 400, 0.5)),
                               &field.range.min, &field.range.max, "%g",
                               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
            return;
        set(field.key, json_of(std::round(value * 100) / 100), field.default_json);
    }

    void show_point(const FieldDescription& field) {
        constexpr NumberRange limits{-world_limit_m, world_limit_m};
        const Vec2 now = json_.point(field.key).value_or(Vec2{});
        std::array xy{now.x, now.y};
        if (!ImGui::DragScalarN("##value", ImGuiDataType_Double, xy.data(), 2, 0.05F, &limits.min, &limits.max, "%g",
                                ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
            return;
        change([&](EditableJson& json) { json.set_point(field.key, {xy[0], xy[1]}); });
    }

    void show_shape(const FieldDescription& field) {
        if (editor_.session().entry_index()[first_].layer != nullptr) return show_faint_text("None on this layer");
        if (ImGui::Button("Draw solid", {-1, 0})) editor_.use_shape_tool(first_, false);
        label("", "");
        if (ImGui::Button("Draw one-way", {-1, 0})) editor_.use_shape_tool(first_, true);
        if (!json_.find(field.key)) return;
        label("", "");
        if (ImGui::Button("Use the theme's", {-1, 0}))
            change([&](EditableJson& json) { json.erase(field.key).erase("collision"); });
    }

    void show_links(const FieldDescription& field) {
        show_faint_text("Drag its arrow");
        std::vector<std::string> targets = json_.names(field.key);
        for (size_t index = 0; index < targets.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            const bool is_dropped = ImGui::SmallButton("Unlink");
            ImGui::PopID();
            ImGui::SameLine();
            show_text(targets[index]);
            if (!is_dropped) continue;
            targets.erase(targets.begin() + static_cast<ptrdiff_t>(index));
            set(field.key, json_of(targets), field.required ? "" : "[]");
        }
    }

    void show_value(const FieldDescription& field) {
        bool is_on = json_.flag(field.key, field.default_json == "true");
        const bool is_being_typed = state_.typed && state_.typed->key == field.key && state_.typed->entries == entries_;
        std::string words = is_being_typed ? state_.typed->text : json_.string(field.key);
        switch (field.type) {
            case FieldType::number:
                return show_number(field);
            case FieldType::flag:
                if (ImGui::Checkbox("##value", &is_on)) set(field.key, is_on ? "true" : "false", field.default_json);
                return;
            case FieldType::text:
            case FieldType::object_id:
            case FieldType::needs:
                if (!text_input("##value", words)) return;
                if (!is_being_typed) commit_inspector_edit(editor_, state_);
                state_.typed = {entries_, std::string(field.key), words};
                return;
            case FieldType::point:
                return show_point(field);
            case FieldType::links:
                return show_links(field);
            default:
                return is_world_position(field)
                           ? show_faint_text(fmt::format("{}: drag them", json_.points(field.key).size()))
                           : show_shape(field);
        }
    }

    void show(const FieldDescription& field) {
        const bool is_per_entry =
            field.type == FieldType::point || field.type == FieldType::points || field.type == FieldType::links;
        if (is_per_entry && entries_.size() > 1) return;
        if (first_.section == LevelSection::props && field.key == "layer") return show_layer(field);
        if (field.type == FieldType::choice) {
            const std::string default_value = field.default_json.substr(1, field.default_json.size() - 2);
            return show_choice(field.key, field.help, default_value,
                               [&] { return std::vector<std::string>(field.choices.begin(), field.choices.end()); });
        }
        ImGui::PushID(field.key.begin(), field.key.end());
        label(field.key, field.help);
        show_value(field);
        show_tooltip(field.help);
        ImGui::PopID();
    }

    EditorState& editor_;
    EditorPanelsState& state_;
    std::set<LevelEntryRef> entries_;
    LevelEntryRef first_;
    EditableJson json_;
};

}  // namespace

void commit_inspector_edit(EditorState& editor, EditorPanelsState& state) {
    if (std::exchange(state.is_adjusting, false)) editor.session().document.finish_step();
    const auto typed = std::exchange(state.typed, std::nullopt);
    if (!typed) return;
    editor.edit([&](EditSession& session) {
        const auto& [entries, key, words] = *typed;
        for (const LevelEntryRef ref : entries) {
            if (key != "id") {
                session.change(ref, [&](EditableJson& json) {
                    typed->text.empty() ? json.erase(typed->key)
                                        : json.set(typed->key, json_string(typed->text), next_key_of(ref));
                });
            } else if (session.entry_index().with_id(words).value_or(ref) != ref) {
                editor.show_message("Another object has that id.", true);
            } else {
                rename_object(session, ref, words);
            }
        }
    });
}

void show_inspector(EditorState& editor, EditorPanelsState& state) {
    const EditSession& session = editor.session();
    const std::set<LevelEntryRef> entries = session.selection.empty() ? std::set{level_entry} : session.selection;
    const LevelEntryRef first = *entries.begin();
    const auto is_alike = [&](LevelEntryRef ref) {
        return ref.section == first.section && (ref.section == LevelSection::props ||
                                                session.entry_index()[ref].type == session.entry_index()[first].type);
    };
    if (entries.size() > 1) show_faint_text(fmt::format("{} are selected.", entries.size()));
    if (!std::ranges::all_of(entries, is_alike)) return;
    ImGui::PushID(first.index * static_cast<int>(section_keys.size()) + static_cast<int>(first.section));
    Inspector inspector(editor, state, entries);
    first == level_entry ? inspector.show_level() : inspector.show_entry();
    ImGui::PopID();
}

}  // namespace fox
