#include "editor/document/entry_index.hpp"

#include <fmt/format.h>

#include "formats/level/level_entries.hpp"
#include "view/scenery/parallax_renderer.hpp"
#include "view/scenery/prop_drawable.hpp"

namespace fox {
namespace {

constexpr Bounds everywhere = Bounds::around({}, {1e7, 1e7});

Bounds placeholder_bounds(Vec2 foot) {
    return Bounds::around(foot + up * 0.6, {0.5, 0.6});
}

// An invalid field keeps its default, and the checker reports it.
void read_leniently(const EditableJson& json, const std::function<void(JsonObjectReader&)>& read) {
    Diagnostics ignored;
    if (!json.root()) return;
    JsonObjectReader::read({*json.root(), "", ignored}, "", [&](JsonObjectReader& fields) {
        read(fields);
        fields.ignore_unknown_keys();
    });
}

void add_link(const EditableJson& json, std::string_view key, LevelEntrySummary& info) {
    std::vector<std::string> ids = json.names(key);
    std::erase(ids, "");
    if (!ids.empty()) info.links.push_back({std::string(key), std::move(ids)});
}

}  // namespace

Bounds object_bounds(const LevelObject& object) {
    Bounds bounds = Shape::box(object.spec.size).transformed(object.centre(), object.angle_rad).bounds();
    for (const EntitySpec::Part& part : object.spec.parts)
        bounds = bounds.with(part.spec.shape.transformed(object.centre() + part.centre, part.angle_rad).bounds());
    return bounds;
}

Prop parse_prop(const EditableJson& json) {
    Prop prop{json.string("type")};
    read_leniently(json, [&](JsonObjectReader& fields) { describe(fields, prop); });
    return prop;
}

std::vector<std::string> LevelEntrySummary::ids_in(std::string_view key) const {
    const auto link = std::ranges::find(links, key, &Link::key);
    return link == links.end() ? std::vector<std::string>{} : link->ids;
}

std::optional<LevelObject> LevelEntryIndex::parse_object(const EditableJson& json) const {
    LevelObject object{.kind = kind_named(json.string("type"))};
    const auto at = json.point("at");
    if (!at || object.kind == nullptr) return std::nullopt;
    object.at = *at;
    read_leniently(json, [&](JsonObjectReader& fields) { object.kind->describe(fields, object.config); });
    object.spec = object.kind->make_spec(object.config, {*at, tuning_});
    object.angle_rad = object.spec.angle_rad;
    return object;
}

Bounds LevelEntryIndex::measure_object(const EditableJson& json, LevelEntrySummary& info) const {
    const auto object = parse_object(json);
    if (!object) return info.bounds = json.point("at") ? placeholder_bounds(*json.point("at")) : Bounds{};
    info.bounds = object_bounds(*object);
    for (const FieldDescription& field : fields_of(LevelSection::objects, info.type)) {
        if (field.type == FieldDescription::Type::links || field.type == FieldDescription::Type::object_id)
            add_link(json, field.key, info);
    }
    return object->initial_bounds().with(info.bounds);
}

const Theme::Prop* LevelEntryIndex::theme_prop_of(const EditableJson& prop) const {
    const NameMap<Theme::Prop>& known = asset_context_.art->theme.props;
    if (const auto found = known.find(prop.string("type")); found != known.end()) return &found->second;
    // The scenery reader also matches names in another letter case, and loads custom pictures.
    Scenery scenery;
    read_leniently(
        prop, [&](JsonObjectReader& fields) { SceneryReader(asset_context_, scenery).read_prop(fields, Placing{}); });
    return scenery.props.empty() ? nullptr : &known.find(scenery.props.front().name)->second;
}

Bounds LevelEntryIndex::measure_prop(const EditableJson& json, LevelEntrySummary& info) const {
    if (!json.point("at")) return {};
    Prop prop = parse_prop(json);
    const Theme& theme = asset_context_.art->theme;
    for (const auto* layers : {&theme.layers, &theme.foreground}) {
        const auto layer = std::ranges::find(*layers, prop.layer, &Theme::Layer::name);
        if (layer != layers->end()) info.layer = &*layer;
    }
    if (info.layer != nullptr) prop = to_layer_space(prop, *info.layer);
    const Theme::Prop* theme_prop = theme_prop_of(json);
    info.bounds = theme_prop == nullptr ? placeholder_bounds(prop.at) : prop.transform()(prop_bounds(*theme_prop));
    if (info.layer != nullptr) return everywhere;
    return prop.shape.empty() ? info.bounds : info.bounds.with(prop.transform()(Bounds::of(prop.shape)));
}

Bounds LevelEntryIndex::measure_placing(const EditableJson& json, LevelEntrySummary& info) {
    const auto at = json.point("at");
    if (!at) return {};
    const auto [known, is_new] = prefabs_.try_emplace({info.type, json.flag("flip")});
    if (is_new) known->second = summarise_prefab(info.type, json.flag("flip"), tuning_, asset_context_);
    info.prefab = &known->second;
    info.bounds = info.prefab->bounds.empty() ? placeholder_bounds(*at) : info.prefab->bounds.moved(*at);
    const EditableJson links(std::string(json.find("links") ? json.find("links")->raw_text() : "{}"));
    for (const std::string& output : info.prefab->outputs) add_link(links, output, info);
    if (info.prefab->has_parallax_props) return everywhere;
    return info.prefab->has_terrain ? info.bounds.with(Vec2{info.bounds.min.x, everywhere.min.y}) : info.bounds;
}

void LevelEntryIndex::update(LevelEntryRef ref, const std::string& text) {
    const auto section = static_cast<size_t>(ref.section);
    infos_[section].resize(std::max<size_t>(infos_[section].size(), ref.index + 1));
    reaches_[section].resize(infos_[section].size());
    LevelEntrySummary& info = infos_[section][ref.index];
    for (auto [entry, end] = ids_.equal_range(info.id); entry != end;)
        entry = entry->second == ref ? ids_.erase(entry) : std::next(entry);

    const EditableJson json(text);
    const bool has_an_id = ref.section == LevelSection::objects || ref.section == LevelSection::prefabs;
    info = {.type = json.string(type_key(ref.section)), .id = has_an_id ? json.string("id") : ""};
    if (!info.id.empty()) ids_.emplace(info.id, ref);
    Bounds& reach = reaches_[section][ref.index];
    switch (ref.section) {
        case LevelSection::level:
            reach = info.bounds = placeholder_bounds(json.point("start").value_or(Vec2{}));
            break;
        case LevelSection::terrain:
            reach = info.bounds = Bounds::of(terrain_points(json));
            // The reach extends downwards, because a hill is solid beneath and a platform stands on posts.
            if (!reach.empty() && terrain_type_of(info.type).ends == LineEnds::open) reach.min.y = everywhere.min.y;
            break;
        case LevelSection::objects:
            reach = measure_object(json, info);
            break;
        case LevelSection::props:
            reach = measure_prop(json, info);
            break;
        case LevelSection::prefabs:
            reach = measure_placing(json, info);
            break;
        case LevelSection::cameras:
            reach = info.bounds = json.point("from") && json.point("to")
                                      ? Bounds::between(*json.point("from"), *json.point("to"))
                                      : Bounds{};
    }
}

std::vector<LevelEntryRef> LevelEntryIndex::overlapping(const Bounds& area) const {
    std::vector<LevelEntryRef> found;
    for (size_t section = 0; section < reaches_.size(); ++section) {
        for (int index = 0; index < std::ssize(reaches_[section]); ++index) {
            if (reaches_[section][index].overlaps(area)) found.push_back({static_cast<LevelSection>(section), index});
        }
    }
    return found;
}

Bounds LevelEntryIndex::extent() const {
    Bounds all;
    for (const LevelSection section :
         {LevelSection::level, LevelSection::terrain, LevelSection::objects, LevelSection::prefabs}) {
        for (const LevelEntrySummary& info : infos_[static_cast<size_t>(section)]) all = all.with(info.bounds);
    }
    return all;
}

std::optional<LevelEntryRef> LevelEntryIndex::with_id(std::string_view id) const {
    const auto found = ids_.find(id);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<LinkTarget> LevelEntryIndex::target_named(std::string_view id) const {
    if (const auto object = with_id(id); object && object->section == LevelSection::objects) return LinkTarget{*object};
    const size_t stop = id.find('.');
    if (stop == std::string_view::npos) return std::nullopt;
    for (auto [named, end] = ids_.equal_range(id.substr(0, stop)); named != end; ++named) {
        const PrefabSummary* prefab = (*this)[named->second].prefab;
        if (prefab == nullptr) continue;
        const auto inner = std::ranges::find(prefab->objects, id.substr(stop + 1), &LevelObject::name);
        if (inner != prefab->objects.end()) return LinkTarget{named->second, &*inner};
    }
    return std::nullopt;
}

Bounds LevelEntryIndex::bounds_of(const LinkTarget& target) const {
    const LevelEntrySummary& info = (*this)[target.entry];
    if (target.inner == nullptr) return info.bounds;
    return object_bounds(*target.inner).moved(info.bounds.min - info.prefab->bounds.min);
}

std::vector<LevelEntryRef> LevelEntryIndex::linked_to(const std::function<bool(const std::string&)>& is_target) const {
    const auto matches = [&](const LevelEntrySummary::Link& link) { return std::ranges::any_of(link.ids, is_target); };
    std::vector<LevelEntryRef> found;
    for (const LevelSection section : {LevelSection::objects, LevelSection::prefabs}) {
        const std::vector<LevelEntrySummary>& entries = infos_[static_cast<size_t>(section)];
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (std::ranges::any_of(entries[index].links, matches)) found.push_back({section, index});
        }
    }
    return found;
}

std::string LevelEntryIndex::unused_id(std::string_view stem) const {
    const size_t last = stem.find_last_not_of("0123456789");
    if (last != std::string_view::npos && stem[last] == '_') stem = stem.substr(0, last);
    for (int number = 1;; ++number) {
        if (std::string id = fmt::format("{}_{}", stem, number); !ids_.contains(id)) return id;
    }
}

}  // namespace fox
