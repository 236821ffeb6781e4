#include "editor/document/entry_index.hpp"

#include <fmt/format.h>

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

Bounds LevelEntryIndex::measure_object(const EditableJson& json, LevelEntrySummary& info) const {
    LevelObject object{.kind = kind_named(info.type)};
    const auto at = json.point("at");
    if (!at || object.kind == nullptr) return info.bounds = at ? placeholder_bounds(*at) : Bounds{};
    object.at = *at;
    read_leniently(json, [&](JsonObjectReader& fields) { object.kind->describe(fields, object.config); });
    object.spec = object.kind->make_spec(object.config, {*at, tuning_});
    object.angle_rad = object.spec.angle_rad;
    info.bounds = object_bounds(object);
    if (const FieldDescription* links = links_field_of(LevelSection::objects, info.type))
        info.targets = json.names(links->key);
    return object.initial_bounds().with(info.bounds);
}

const Theme::Prop* LevelEntryIndex::theme_prop_of(const EditableJson& prop) const {
    const NameMap<Theme::Prop>& known = asset_context_.art->theme.props;
    if (const auto found = known.find(prop.string("type")); found != known.end()) return &found->second;
    // The scenery reader also matches names in another letter case, and loads custom pictures.
    Scenery scenery;
    read_leniently(prop, [&](JsonObjectReader& fields) { SceneryReader(asset_context_, scenery).read_prop(fields); });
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

void LevelEntryIndex::update(LevelEntryRef ref, const std::string& text) {
    const auto section = static_cast<size_t>(ref.section);
    infos_[section].resize(std::max<size_t>(infos_[section].size(), ref.index + 1));
    reaches_[section].resize(infos_[section].size());
    LevelEntrySummary& info = infos_[section][ref.index];
    for (auto [entry, end] = ids_.equal_range(info.id); entry != end;)
        entry = entry->second == ref ? ids_.erase(entry) : std::next(entry);

    const EditableJson json(text);
    info = {.type = json.string("type"), .id = ref.section == LevelSection::objects ? json.string("id") : ""};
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
    for (const LevelSection section : {LevelSection::level, LevelSection::terrain, LevelSection::objects}) {
        for (const LevelEntrySummary& info : infos_[static_cast<size_t>(section)]) all = all.with(info.bounds);
    }
    return all;
}

std::optional<LevelEntryRef> LevelEntryIndex::with_id(std::string_view id) const {
    const auto found = ids_.find(id);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<LevelEntryRef> LevelEntryIndex::linked_to(const std::function<bool(const std::string&)>& is_target) const {
    std::vector<LevelEntryRef> found;
    const std::vector<LevelEntrySummary>& objects = infos_[static_cast<size_t>(LevelSection::objects)];
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (std::ranges::any_of(objects[index].targets, is_target)) found.push_back({LevelSection::objects, index});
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
