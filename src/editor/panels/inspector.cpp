#include <fmt/format.h>

#include <imgui.h>

#include "editor/edits.hpp"
#include "editor/panels/panels.hpp"
#include "formats/asset_files.hpp"
#include "formats/level_file.hpp"

namespace fox {
namespace {

using Type = FieldInfo::Type;

// The level's own keys go above its lists.
std::string_view next_key_of(Ref ref) {
    return ref == the_level ? "start" : "";
}

// Shows the first of the entries, and changes them all.
class Inspector {
public:
    Inspector(Desk& desk, PanelState& state, std::set<Ref> entries)
        : desk_(desk),
          state_(state),
          entries_(std::move(entries)),
          first_(*entries_.begin()),
          json_(desk.bench().entry(first_)) {}

    void show_level() {
        const std::filesystem::path& assets = desk_.folders.assets;
        say("The level");
        show({Type::text, "name", "Shown as the level begins"});
        const auto themes = [&] { return file_names_in(assets / "themes", ".json"); };
        if (const auto theme = choose("theme", "Each has its own props and times of day", "meadow", themes))
            desk_.edit([&](Workbench& bench) { change_theme(bench, *theme); });
        show_choice("time", "Of day", "", [&] { return names_of(desk_.bench().art().theme.times); });
        show_choice("music", "In place of the theme's", "", [&] { return file_names_in(assets / "music", ".ogg"); });
        show({Type::number, "par", "Seconds to beat, shown at the end; 0 for none", false, "0", {0, par_range_s.max}});
        show({Type::point, "start", "The hero's bottom centre. He can be dragged too", true});
    }

    void offer_known_types() {
        say_in_red("The game does not know this type. Make it:");
        for (const EntryInfo& known : types_in(first_.part)) {
            if (offer(known.type)) change([&](JsonText& json) { json.set("type", json_string(known.type)); });
        }
    }

    void show_entry() {
        const std::string type = json_.string("type");
        const EntryInfo* info = info_of(first_.part, type);
        say(type);
        if (info == nullptr) return offer_known_types();
        if (first_.part == Part::cameras) show_camera_type(type);
        if (first_.part == Part::objects && entries_.size() == 1) {
            show({Type::text, "id", "A unique name, for links and state lines"});
            show({Type::point, "at", "Its bottom centre", true});
        }
        for (const FieldInfo& field : info->fields) show(field);
        ImGui::Spacing();
        if (first_.part != Part::props) say_faintly(info->summary);
    }

private:
    static std::vector<std::string> names_of(const auto& map) {
        const std::vector<std::string_view> names = names_in(map);
        return {names.begin(), names.end()};
    }

    void change(const std::function<void(JsonText&)>& edit) {
        if (!std::exchange(state_.is_adjusting, true)) desk_.tool().stop(true);
        for (const Ref ref : entries_) desk_.bench().change(ref, edit);
    }

    // A default is left out of the file.
    void set(std::string_view key, const std::string& value, std::string_view usual) {
        change([&](JsonText& json) { value == usual ? json.erase(key) : json.set(key, value, next_key_of(first_)); });
    }

    static void label(std::string_view key, std::string_view help) {
        ImGui::AlignTextToFramePadding();
        say(key);
        explain(help);
        ImGui::SameLine(6.2F * ImGui::GetFontSize());
        ImGui::SetNextItemWidth(-1);
    }

    // The one that has just been chosen.
    std::optional<std::string> choose(std::string_view key, std::string_view help, std::string_view usual,
                                      const std::function<std::vector<std::string>()>& choices) {
        const std::string now = json_.string(key, usual);
        const auto shown = [](const std::string& name) { return name.empty() ? "(the theme's)" : name; };
        label(key, help);
        if (!ImGui::BeginCombo(fmt::format("##{}", key).c_str(), shown(now).c_str(), ImGuiComboFlags_HeightLarge))
            return std::nullopt;
        std::vector<std::string> names = choices();
        if (usual.empty()) names.insert(names.begin(), "");
        std::optional<std::string> chosen;
        for (const std::string& name : names) {
            if (offer(shown(name), name == now) && name != now) chosen = name;
        }
        ImGui::EndCombo();
        return chosen;
    }

    void show_choice(std::string_view key, std::string_view help, std::string_view usual,
                     const std::function<std::vector<std::string>()>& choices) {
        if (const auto name = choose(key, help, usual, choices)) set(key, json_string(*name), json_string(usual));
    }

    void show_layer(const FieldInfo& field) {
        const Theme& theme = desk_.bench().art().theme;
        const auto layer = choose(field.key, field.help, Prop::back, [&] {
            std::vector<std::string> names;
            for (const Theme::Layer& one : theme.layers) names.push_back(one.name);
            names.insert(names.end(), {std::string(Prop::back), std::string(Prop::front)});
            for (const Theme::Layer& one : theme.foreground) names.push_back(one.name);
            return names;
        });
        if (!layer) return;
        if (std::ranges::count(theme.foreground, *layer, &Theme::Layer::name) > 0) desk_.shows_foreground = true;
        desk_.edit([&](Workbench& bench) {
            if (put_on_layer(bench, *layer)) desk_.say("Nothing can stand on that layer, so the shape is gone.");
        });
    }

    void show_camera_type(const std::string& type) {
        for (const EntryInfo& other : types_in(Part::cameras)) {
            if (tab(std::string(other.type).c_str(), other.type == type))
                change([&](JsonText& json) { retype_camera(json, other); });
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }

    void show_number(const FieldInfo& field) {
        const JsonText usual(fmt::format(R"({{"value": {}}})", field.default_json));
        double value = json_.number(field.key, usual.number("value", field.range.min));
        const double span = field.range.max - field.range.min;
        if (!ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(std::min(span / 400, 0.5)),
                               &field.range.min, &field.range.max, "%g",
                               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
            return;
        set(field.key, json_of(std::round(value * 100) / 100), field.default_json);
    }

    void show_point(const FieldInfo& field) {
        constexpr Range limits{-world_limit_m, world_limit_m};
        const Vec2 now = json_.point(field.key).value_or(Vec2{});
        std::array xy{now.x, now.y};
        if (!ImGui::DragScalarN("##value", ImGuiDataType_Double, xy.data(), 2, 0.05F, &limits.min, &limits.max, "%g",
                                ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
            return;
        change([&](JsonText& json) { json.set_point(field.key, {xy[0], xy[1]}); });
    }

    void show_shape(const FieldInfo& field) {
        if (desk_.bench().survey()[first_].layer != nullptr) return say_faintly("None on this layer");
        if (ImGui::Button("Draw solid", {-1, 0})) desk_.trace_shape(first_, false);
        label("", "");
        if (ImGui::Button("Draw one-way", {-1, 0})) desk_.trace_shape(first_, true);
        if (!json_.find(field.key)) return;
        label("", "");
        if (ImGui::Button("Use the theme's", {-1, 0}))
            change([&](JsonText& json) { json.erase(field.key).erase("collision"); });
    }

    void show_links(const FieldInfo& field) {
        say_faintly("Drag its arrow");
        std::vector<std::string> targets = json_.names(field.key);
        for (size_t index = 0; index < targets.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            const bool is_dropped = ImGui::SmallButton("Unlink");
            ImGui::PopID();
            ImGui::SameLine();
            say(targets[index]);
            if (!is_dropped) continue;
            targets.erase(targets.begin() + static_cast<ptrdiff_t>(index));
            set(field.key, json_of(targets), field.required ? "" : "[]");
        }
    }

    void show_value(const FieldInfo& field) {
        bool is_on = json_.flag(field.key, field.default_json == "true");
        const bool is_being_typed = state_.typed && state_.typed->key == field.key && state_.typed->entries == entries_;
        std::string words = is_being_typed ? state_.typed->words : json_.string(field.key);
        switch (field.type) {
            case Type::number:
                return show_number(field);
            case Type::flag:
                if (ImGui::Checkbox("##value", &is_on)) set(field.key, is_on ? "true" : "false", field.default_json);
                return;
            case Type::text:
                if (!type_into("##value", words)) return;
                if (!is_being_typed) finish_inspecting(desk_, state_);
                state_.typed = {entries_, std::string(field.key), words};
                return;
            case Type::point:
                return show_point(field);
            case Type::links:
                return show_links(field);
            default:
                return is_a_place(field) ? say_faintly(fmt::format("{}: drag them", json_.points(field.key).size()))
                                         : show_shape(field);
        }
    }

    void show(const FieldInfo& field) {
        const bool is_its_own = field.type == Type::point || field.type == Type::points || field.type == Type::links;
        if (is_its_own && entries_.size() > 1) return;
        if (first_.part == Part::props && field.key == "layer") return show_layer(field);
        if (field.type == Type::choice) {
            const std::string usual = field.default_json.substr(1, field.default_json.size() - 2);
            return show_choice(field.key, field.help, usual,
                               [&] { return std::vector<std::string>(field.choices.begin(), field.choices.end()); });
        }
        ImGui::PushID(field.key.begin(), field.key.end());
        label(field.key, field.help);
        show_value(field);
        explain(field.help);
        ImGui::PopID();
    }

    Desk& desk_;
    PanelState& state_;
    std::set<Ref> entries_;
    Ref first_;
    JsonText json_;
};

}  // namespace

void finish_inspecting(Desk& desk, PanelState& state) {
    if (std::exchange(state.is_adjusting, false)) desk.bench().manuscript.finish_step();
    const auto typed = std::exchange(state.typed, std::nullopt);
    if (!typed) return;
    desk.edit([&](Workbench& bench) {
        const auto& [entries, key, words] = *typed;
        for (const Ref ref : entries) {
            if (key != "id") {
                bench.change(ref, [&](JsonText& json) {
                    typed->words.empty() ? json.erase(typed->key)
                                         : json.set(typed->key, json_string(typed->words), next_key_of(ref));
                });
            } else if (bench.survey().with_id(words).value_or(ref) != ref) {
                desk.say("Another object has that id.", true);
            } else {
                rename(bench, ref, words);
            }
        }
    });
}

void show_inspector(Desk& desk, PanelState& state) {
    const Workbench& bench = desk.bench();
    const std::set<Ref> entries = bench.selection.empty() ? std::set{the_level} : bench.selection;
    const Ref first = *entries.begin();
    const auto is_alike = [&](Ref ref) {
        return ref.part == first.part &&
               (ref.part == Part::props || bench.survey()[ref].type == bench.survey()[first].type);
    };
    if (entries.size() > 1) say_faintly(fmt::format("{} are selected.", entries.size()));
    if (!std::ranges::all_of(entries, is_alike)) return;
    ImGui::PushID(first.index * static_cast<int>(part_keys.size()) + static_cast<int>(first.part));
    Inspector inspector(desk, state, entries);
    first == the_level ? inspector.show_level() : inspector.show_entry();
    ImGui::PopID();
}

}  // namespace fox
