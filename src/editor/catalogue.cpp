#include "editor/catalogue.hpp"

#include <fmt/format.h>

#include "formats/spelling.hpp"

namespace fox {
namespace {

using Type = FieldInfo::Type;

}  // namespace

const std::vector<EntryInfo>& types_in(Part part) {
    static const std::array<std::vector<EntryInfo>, part_keys.size()> all{
        {{}, terrain_entries(), object_entries(), {{"", "Scenery.", prop_fields()}}, camera_entries()}};
    return all[static_cast<size_t>(part)];
}

const EntryInfo* info_of(Part part, std::string_view type) {
    for (const EntryInfo& info : types_in(part)) {
        if (part == Part::props || find_name(type, {&info.type, 1})) return &info;
    }
    return nullptr;
}

std::span<const FieldInfo> fields_of(Part part, std::string_view type) {
    const EntryInfo* info = info_of(part, type);
    return info == nullptr ? std::span<const FieldInfo>() : info->fields;
}

const PieceType& piece_type_of(std::string_view type) {
    const EntryInfo* info = info_of(Part::terrain, type);
    return piece_types[info == nullptr ? 1 : info - types_in(Part::terrain).data()];
}

const Kind* kind_named(std::string_view type) {
    const EntryInfo* info = info_of(Part::objects, type);
    return info == nullptr ? nullptr : all_kinds()[info - types_in(Part::objects).data()];
}

const FieldInfo* links_field_of(Part part, std::string_view type) {
    for (const FieldInfo& field : fields_of(part, type)) {
        if (field.type == Type::links) return &field;
    }
    return nullptr;
}

bool is_a_place(const FieldInfo& field) {
    return (field.type == Type::point || field.type == Type::points) && field.key != "shape" && field.key != "by";
}

std::string_view foot_key(Part part) {
    return part == Part::level ? "start" : part == Part::objects || part == Part::props ? "at" : "";
}

std::string new_entry(Part part, std::string_view type, Vec2 at) {
    JsonText entry(fmt::format(R"({{"type": {}}})", json_string(type)));
    if (!foot_key(part).empty()) entry.set_point(foot_key(part), at);
    for (const FieldInfo& field : fields_of(part, type)) {
        if (field.type == Type::links && field.required) entry.set(field.key, "[]");
        if (field.type == Type::point && field.required) entry.set_point(field.key, is_a_place(field) ? at : up * 2);
        if (field.type == Type::points && is_a_place(field)) entry.set_points(field.key, {at + Vec2{4, 0}});
    }
    return entry.text();
}

JsonText moved(Part part, JsonText entry, Vec2 by) {
    if (const auto foot = entry.point(foot_key(part))) entry.set_point(foot_key(part), *foot + by);
    for (const FieldInfo& field : fields_of(part, entry.string("type"))) {
        if (!is_a_place(field) || field.key == foot_key(part)) continue;
        if (const auto point = entry.point(field.key)) entry.set_point(field.key, *point + by);
        Polyline points = entry.points(field.key);
        for (Vec2& point : points) point += by;
        if (!points.empty()) entry.set_points(field.key, points);
    }
    return entry;
}

}  // namespace fox
