#include "editor/document/entry_types.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"

namespace fox {
namespace {

using FieldType = FieldDescription::Type;

}  // namespace

const std::vector<EntryTypeDescription>& types_in(LevelSection section) {
    static const std::array<std::vector<EntryTypeDescription>, section_keys.size()> all{
        {{}, terrain_descriptions(), object_descriptions(), {{"", "Scenery.", prop_fields()}}, camera_descriptions()}};
    return all[static_cast<size_t>(section)];
}

const EntryTypeDescription* description_of(LevelSection section, std::string_view type) {
    for (const EntryTypeDescription& info : types_in(section)) {
        if (section == LevelSection::props || find_name(type, {&info.type, 1})) return &info;
    }
    return nullptr;
}

std::span<const FieldDescription> fields_of(LevelSection section, std::string_view type) {
    const EntryTypeDescription* info = description_of(section, type);
    return info == nullptr ? std::span<const FieldDescription>() : info->fields;
}

const TerrainEntryType& terrain_type_of(std::string_view type) {
    const EntryTypeDescription* info = description_of(LevelSection::terrain, type);
    return terrain_types[info == nullptr ? 1 : info - types_in(LevelSection::terrain).data()];
}

std::optional<TerrainPiece> parse_curve(const EditableJson& terrain) {
    if (!terrain.root() || terrain_type_of(terrain.string("type")).form == TerrainForm::points) return std::nullopt;
    return read_curve_leniently(*terrain.root());
}

Polyline terrain_points(const EditableJson& terrain) {
    const auto curve = parse_curve(terrain);
    return curve ? curve->curve_outline() : terrain.points("points");
}

const EntityKind* kind_named(std::string_view type) {
    const EntryTypeDescription* info = description_of(LevelSection::objects, type);
    return info == nullptr ? nullptr : all_kinds()[info - types_in(LevelSection::objects).data()];
}

const FieldDescription* links_field_of(LevelSection section, std::string_view type) {
    for (const FieldDescription& field : fields_of(section, type)) {
        if (field.type == FieldType::links) return &field;
    }
    return nullptr;
}

bool is_world_position(const FieldDescription& field) {
    return (field.type == FieldType::point || field.type == FieldType::points) && field.key != "shape" &&
           field.key != "by";
}

std::string_view foot_key(LevelSection section) {
    return section == LevelSection::level                                       ? "start"
           : section == LevelSection::objects || section == LevelSection::props ? "at"
                                                                                : "";
}

std::string new_entry(LevelSection section, std::string_view type, Vec2 at) {
    EditableJson entry(fmt::format(R"({{"type": {}}})", json_string(type)));
    if (!foot_key(section).empty()) entry.set_point(foot_key(section), at);
    for (const FieldDescription& field : fields_of(section, type)) {
        if (field.type == FieldType::links && field.required) entry.set(field.key, "[]");
        if (field.type == FieldType::point && field.required)
            entry.set_point(field.key, is_world_position(field) ? at : up * 2);
        if (field.type == FieldType::points && is_world_position(field)) entry.set_points(field.key, {at + Vec2{4, 0}});
    }
    return entry.text();
}

EditableJson moved_entry(LevelSection section, EditableJson entry, Vec2 by) {
    if (const auto foot = entry.point(foot_key(section))) entry.set_point(foot_key(section), *foot + by);
    for (const FieldDescription& field : fields_of(section, entry.string("type"))) {
        if (!is_world_position(field) || field.key == foot_key(section)) continue;
        if (const auto point = entry.point(field.key)) entry.set_point(field.key, *point + by);
        Polyline points = entry.points(field.key);
        for (Vec2& point : points) point += by;
        if (!points.empty()) entry.set_points(field.key, points);
    }
    return entry;
}

}  // namespace fox
