#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "formats/art/art_files.hpp"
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
        show({FieldType::text, "id",
              "The name under which progress is saved, so that it outlasts renaming the file. It may have the letters "
              "a to z, digits, - and _"});
        const auto themes = [&] { return theme_names(assets, OwnFiles(editor_.session().level_folder())); };
        if (const auto theme =
                choose("theme", "The level's look. Each theme has its own props and times of day", "meadow", themes))
            editor_.edit([&](EditSession& session) { change_theme(session, *theme); });
        show_choice("time", "The time of day", "", [&] { return names_of(editor_.session().art().theme.times); });
        show_choice("music", "The music to play instead of the theme's", "", [&] { return tune_names(); });
        show_field_label("", "");
        show_command_button(editor_, "Choose a tune...", "Ctrl+T", -1);
        show({FieldType::number,
              "par",
              "The time to beat, in seconds, or 0 for none. It is shown at the end of the level",
              false,
              "0",
              {0, par_range_s.max}});
        show({FieldType::number,
              "players",
              "The number of players that the level needs, which is 1 or 2",
              false,
              "1",
              {1, 2}});
        show({FieldType::flag, "timer", "Whether the timer is shown, whatever the player's options say", false,
              "false"});
        show({FieldType::point, "start",
              "The position of the fox's bottom centre at the start, in metres. You can also drag the fox", true});
        show_medals();
    }

    void offer_known_types() {
        show_error_text("The game does not know this type. Make it:");
        for (const EntryTypeDescription& known : types_in(first_.section)) {
            if (selectable_text(known.type))
                change([&](EditableJson& json) { json.set("type", json_string(known.type)); });
        }
    }

    void show_entry() {
        const std::string type = json_.string(type_key(first_.section));
        const EntryTypeDescription* info = description_of(first_.section, type);
        show_text(type);
        if (info == nullptr) return offer_known_types();
        if (first_.section == LevelSection::cameras) show_camera_type(type);
        if (first_.section == LevelSection::objects && entries_.size() == 1) {
            show({FieldType::text, "id",
                  "A unique name for the object. It is given one when something is linked to it"});
            show({FieldType::point, "at", "The position of the object's bottom centre, in metres", true});
        }
        if (first_.section == LevelSection::prefabs) {
            show_placing();
        } else {
            for (const FieldDescription& field : info->fields) show(field);
        }
        if (entries_.size() == 1) {
            show_incoming_links(editor_, first_);
            show_point_rows(editor_, state_, first_);
        }
        ImGui::Spacing();
        if (first_.section != LevelSection::props && entries_.size() == 1) show_faint_text(info->summary);
    }

private:
    static std::vector<std::string> names_of(const auto& map) {
        const std::vector<std::string_view> names = names_in(map);
        return {names.begin(), names.end()};
    }

    void change(const std::function<void(EditableJson&)>& edit) {
        if (!std::exchange(state_.is_adjusting, true)) editor_.tool().stop(true);
        const std::function<void(EditableJson&)> edit_record = [&](EditableJson& json) {
            json.change_item(record_->key, record_->index, edit);
        };
        for (const LevelEntryRef ref : entries_) editor_.session().change(ref, record_ ? edit_record : edit);
    }

    // A value that equals the default is left out of the file.
    void set(std::string_view key, const std::string& value, std::string_view default_value) {
        change([&](EditableJson& json) {
            value == default_value ? json.erase(key) : json.set(key, value, next_key_of(first_));
        });
    }

    // Shows a drop-down list, and returns the option that was chosen in this frame, if any.
    std::optional<std::string> choose(std::string_view key, std::string_view help, std::string_view default_value,
                                      const std::function<std::vector<std::string>()>& choices) {
        const std::string now = json_.string(key, default_value);
        const auto shown = [](const std::string& name) { return name.empty() ? "(the theme's)" : name; };
        show_field_label(key, help);
        if (!ImGui::BeginCombo(fmt::format("##{}", key).c_str(), for_imgui(shown(now)).c_str(),
                               ImGuiComboFlags_HeightLarge))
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
            set(key, json_string(*name), record_ && key == "type" ? "" : json_string(default_value));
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
        double value = json_.number(field.key, default_number(field));
        const double span = field.range.max - field.range.min;
        if (!ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(std::min(span / 400, 0.5)),
                               &field.range.min, &field.range.max, "%g",
                               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
            return;
        set(field.key, json_of(std::round(value * 100) / 100), field.default_json);
    }

    // Each time is kept between its neighbours, so that the editor cannot put them out of order.
    void show_medals() {
        constexpr double least_gap_s = 0.01;
        const auto found = json_.find("medals");
        bool has_medals = found.has_value();
        show_field_label("medals", "Whether fast times earn a gold, a silver and a bronze medal");
        if (ImGui::Checkbox("##medals", &has_medals))
            set("medals", has_medals ? R"({"gold": 40, "silver": 55, "bronze": 80})" : "", "");
        if (!found || found->type() != JsonValue::Type::object) return;
        EditableJson times{std::string(found->raw_text())};
        for (size_t place = 0; place < medals_from_best.size(); ++place) {
            const auto time_s = [&](size_t of) { return times.number(name_of(medals_from_best[of]), 0); };
            const double least_s = place == 0 ? par_range_s.min : time_s(place - 1) + least_gap_s;
            const double most_s = std::max(
                least_s, place + 1 == medals_from_best.size() ? par_range_s.max : time_s(place + 1) - least_gap_s);
            const std::string name(name_of(medals_from_best[place]));
            double seconds = time_s(place);
            show_field_label(name, "The time that earns this medal, in seconds. Gold's is the shortest");
            if (ImGui::DragScalar(("##" + name).c_str(), ImGuiDataType_Double, &seconds, 0.5F, &least_s, &most_s, "%g",
                                  ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
                set("medals", times.set(name, json_of(std::round(seconds * 100) / 100)).text(), "");
        }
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
        show_field_label("", "");
        if (ImGui::Button("Draw one-way", {-1, 0})) editor_.use_shape_tool(first_, true);
        if (!json_.find(field.key)) return;
        show_field_label("", "");
        if (ImGui::Button("Use the theme's", {-1, 0}))
            change([&](EditableJson& json) { json.erase(field.key).erase("collision"); });
    }

    // A number is written as a number, and the other choices as text.
    void show_needs(const FieldDescription& field) {
        const auto written = json_.find(field.key);
        const std::string now = written ? json_.string(field.key, written->raw_text()) : "any";
        if (!ImGui::BeginCombo("##value", for_imgui(now).c_str())) return;
        std::vector<std::string> choices{"any", "all"};
        const size_t sources = links_to(editor_.session(), first_).size();
        for (size_t count = 2; count <= std::clamp<size_t>(sources, 3, 100); ++count)
            choices.push_back(std::to_string(count));
        for (const std::string& choice : choices) {
            if (selectable_text(choice, choice == now))
                set(field.key, choice.starts_with('a') ? json_string(choice) : choice, field.default_json);
        }
        ImGui::EndCombo();
    }

    std::vector<std::string> tune_names() const {
        const std::filesystem::path& folder = editor_.session().level_folder();
        std::vector<std::string> names = list_folder(folder, ".ogg").files;
        for (const std::filesystem::path& root : {find_pack_folder(folder), editor_.folders.assets}) {
            if (!root.empty()) std::ranges::copy(file_names_in(root / "music", ".ogg"), std::back_inserter(names));
        }
        return names;
    }

    void show_placing() {
        for (const FieldDescription& field : fields_of(first_.section, "")) {
            if (field.key != "file" && (field.key != "id" || entries_.size() == 1)) show(field);
        }
        const PrefabSummary* prefab = editor_.session().entry_index()[first_].prefab;
        if (prefab == nullptr || entries_.size() > 1) return;
        for (const std::string& output : std::vector(prefab->outputs))
            show_link_field(editor_, first_, output,
                            "The objects in the level that this name stands for inside the prefab");
    }

    // The last choice that is ticked cannot be taken away.
    void show_choices(const FieldDescription& field) {
        const EditableJson usual(fmt::format(R"({{"{}": {}}})", field.key, field.default_json));
        std::vector<std::string> chosen = (json_.find(field.key) ? json_ : usual).names(field.key);
        if (!ImGui::BeginCombo("##value", for_imgui(fmt::to_string(fmt::join(chosen, ", "))).c_str(),
                               ImGuiComboFlags_HeightLarge))
            return;
        for (const std::string_view choice : field.choices) {
            const std::string name(choice);
            bool is_chosen = std::ranges::count(chosen, name) > 0;
            if (!ImGui::Checkbox(name.c_str(), &is_chosen) || (!is_chosen && chosen.size() == 1)) continue;
            if (std::erase(chosen, name) == 0) chosen.push_back(name);
            if (!chosen.empty())
                set(field.key, chosen.size() == 1 ? json_string(chosen[0]) : json_of(chosen), field.default_json);
        }
        ImGui::EndCombo();
    }

    void show_records(const FieldDescription& field) {
        if (entries_.size() > 1) return show_faint_text("Select only one to edit these");
        const std::vector<std::string> items = json_.items(field.key);
        const FieldDescription& type = field.record_fields.front();
        if (ImGui::Button("Add", {-1, 0}) && items.size() < field.most_records) {
            change([&](EditableJson& json) {
                json.add_item(field.key, fmt::format(R"({{"{}": {}}})", type.key, type.default_json));
            });
        }
        for (size_t index = 0; index < items.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            Inspector record(editor_, state_, entries_);
            record.json_ = EditableJson(items[index]);
            record.record_ = {field.key, index};
            show_field_label(std::to_string(index + 1), "");
            const bool is_removed = ImGui::Button("Remove", {-1, 0});
            for (const FieldDescription& inner : field.record_fields) record.show(inner);
            ImGui::PopID();
            if (is_removed) return change([&](EditableJson& json) { json.erase_item(field.key, index); });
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
                if (!text_input("##value", words)) return;
                if (!is_being_typed) commit_inspector_edit(editor_, state_);
                state_.typed = {entries_, std::string(field.key), words};
                return;
            case FieldType::point:
                return show_point(field);
            case FieldType::choices:
                return show_choices(field);
            case FieldType::records:
                return show_records(field);
            case FieldType::needs:
                return show_needs(field);
            default:
                return is_world_position(field)
                           ? show_faint_text(fmt::format("{}, listed below", json_.points(field.key).size()))
                           : show_shape(field);
        }
    }

    void show(const FieldDescription& field) {
        const bool is_a_link = field.type == FieldType::links || field.type == FieldType::object_id;
        const bool is_per_entry = field.type == FieldType::point || field.type == FieldType::points || is_a_link;
        if (is_per_entry && entries_.size() > 1) return;
        if (is_a_link) return show_link_field(editor_, first_, field.key, field.help);
        if (first_.section == LevelSection::props && field.key == "layer") return show_layer(field);
        if (field.type == FieldType::choice) {
            const std::string default_value = field.default_json.substr(1, field.default_json.size() - 2);
            return show_choice(field.key, field.help, default_value,
                               [&] { return std::vector<std::string>(field.choices.begin(), field.choices.end()); });
        }
        ImGui::PushID(std::string(field.key).c_str());
        show_field_label(field.key, field.help);
        show_value(field);
        if (field.type != FieldType::records) show_tooltip(field.help);
        ImGui::PopID();
    }

    EditorState& editor_;
    EditorPanelsState& state_;
    std::set<LevelEntryRef> entries_;
    LevelEntryRef first_;
    EditableJson json_;
    // If this is set, the fields are those of one record in the entry's list of that key.
    struct Record {
        std::string_view key;
        size_t index;
    };
    std::optional<Record> record_;
};

}  // namespace

void commit_inspector_edit(EditorState& editor, EditorPanelsState& state) {
    if (std::exchange(state.is_adjusting, false)) editor.session().document.finish_step();
    const auto typed = std::exchange(state.typed, std::nullopt);
    if (!typed) return;
    editor.edit([&](EditSession& session) {
        const auto& [entries, key, words] = *typed;
        for (const LevelEntryRef ref : entries) {
            if (key != "id" || ref == level_entry) {
                session.change(ref, [&](EditableJson& json) {
                    typed->text.empty() ? json.erase(typed->key)
                                        : json.set(typed->key, json_string(typed->text), next_key_of(ref));
                });
            } else if (session.entry_index().with_id(words).value_or(ref) != ref) {
                editor.show_message("Another object has that id.", true);
            } else if (ref.section == LevelSection::prefabs && words.find('.') != std::string::npos) {
                editor.show_message("The id of a prefab's placing cannot have a full stop in it.", true);
            } else {
                rename_object(session, ref, words);
            }
        }
    });
}

void show_inspector(EditorState& editor, EditorPanelsState& state) {
    if (show_tool_options(editor)) return;
    const EditSession& session = editor.session();
    const std::set<LevelEntryRef> entries = session.selection.empty() ? std::set{level_entry} : session.selection;
    const LevelEntryRef first = *entries.begin();
    const auto is_alike = [&](LevelEntryRef ref) {
        return ref.section == first.section && (ref.section == LevelSection::props ||
                                                session.entry_index()[ref].type == session.entry_index()[first].type);
    };
    if (entries.size() > 1) show_faint_text(fmt::format("{} are selected.", entries.size()));
    if (std::ranges::all_of(entries, is_alike)) {
        ImGui::PushID(first.index * static_cast<int>(section_keys.size()) + static_cast<int>(first.section));
        Inspector inspector(editor, state, entries);
        first == level_entry ? inspector.show_level() : inspector.show_entry();
        ImGui::PopID();
    }
    if (entries.size() > 1) show_arrange_buttons(editor);
}

}  // namespace fox
