#include "editor/document/entry_types.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"
#include "formats/level/level_entries.hpp"

namespace fox {
namespace {

using FieldType = FieldDescription::Type;

}  // namespace

const std::vector<EntryTypeDescription>& types_in(LevelSection section) {
    static const std::array<std::vector<EntryTypeDescription>, section_keys.size()> all{
        {{},
         terrain_descriptions(),
         object_descriptions(),
         {{"", "Scenery.", prop_fields()}},
         camera_descriptions(),
         {{"", "A placing puts a copy of a prefab in the level.", placing_fields()}}}};
    return all[static_cast<size_t>(section)];
}

const EntryTypeDescription* description_of(LevelSection section, std::string_view type) {
    for (const EntryTypeDescription& info : types_in(section)) {
        if (info.type.empty() || find_name(type, {&info.type, 1})) return &info;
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

Polyline terrain_outline(const EditableJson& terrain) {
    Polyline line = terrain_points(terrain);
    if (line.empty()) return line;
    if (terrain_type_of(terrain.string("type")).ends == LineEnds::joined) {
        line.push_back(line.front());
    } else if (terrain.flag("smooth") && line.size() > 1 && std::ranges::is_sorted(line, {}, &Vec2::x)) {
        line = smoothed(without_repeats(line, LineEnds::open));
    }
    return line;
}

const EntityKind* kind_named(std::string_view type) {
    const EntryTypeDescription* info = description_of(LevelSection::objects, type);
    return info == nullptr ? nullptr : all_kinds()[info - types_in(LevelSection::objects).data()];
}

const FieldDescription* field_of(LevelSection section, std::string_view type, std::string_view key) {
    const std::span<const FieldDescription> fields = fields_of(section, type);
    const auto found = std::ranges::find(fields, key, &FieldDescription::key);
    return found == fields.end() ? nullptr : &*found;
}

double default_number(const FieldDescription& field) {
    return parse_number(field.default_json).value_or(field.range.min);
}

bool is_world_position(const FieldDescription& field) {
    return (field.type == FieldType::point || field.type == FieldType::points) && field.key != "shape" &&
           field.key != "by";
}

std::string_view foot_key(LevelSection section) {
    if (section == LevelSection::level) return "start";
    return section == LevelSection::terrain || section == LevelSection::cameras ? "" : "at";
}

std::string_view type_key(LevelSection section) {
    return section == LevelSection::prefabs ? "file" : "type";
}

std::string short_type(LevelSection section, const std::string& type) {
    if (section == LevelSection::level) return "start";
    const std::string name = type.substr(type.rfind('/') + 1);
    return name.ends_with(prefab_ending) ? name.substr(0, name.size() - prefab_ending.size()) : name;
}

std::string new_entry(LevelSection section, std::string_view type, Vec2 at) {
    EditableJson entry(fmt::format(R"({{"{}": {}}})", type_key(section), json_string(type)));
    if (!foot_key(section).empty()) entry.set_point(foot_key(section), at);
    for (const FieldDescription& field : fields_of(section, type)) {
        if (field.type == FieldType::links && field.required) entry.set(field.key, "[]");
        if (field.type == FieldType::object_id && field.required) entry.set(field.key, R"("")");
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
