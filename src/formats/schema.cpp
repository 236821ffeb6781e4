#include "formats/schema.hpp"

#include <nlohmann/json.hpp>

#include "formats/field_list.hpp"
#include "formats/level_file.hpp"

namespace fox {
namespace {

using Json = nlohmann::ordered_json;
using Type = FieldInfo::Type;

// Without the ".0" that a double would get.
Json plain(double number) {
    return number == std::floor(number) ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json point_schema() {
    return {{"allOf", Json::array({{{"$ref", "#/definitions/point"}}})}};
}

Json values_of(const FieldInfo& field) {
    switch (field.type) {
        case Type::number:
            return {{"type", "number"}, {"minimum", plain(field.range.min)}, {"maximum", plain(field.range.max)}};
        case Type::flag:
            return {{"type", "boolean"}};
        case Type::text:
            return {{"type", "string"}};
        case Type::point:
            return point_schema();
        case Type::points:
            return {{"type", "array"}, {"minItems", field.at_least}, {"items", {{"$ref", "#/definitions/point"}}}};
        case Type::links:
            return {{"type", Json::array({"string", "array"})}, {"items", {{"type", "string"}}}};
        case Type::choice:
            break;
    }
    return {{"enum", std::vector(field.choices.begin(), field.choices.end())}};
}

Json object_of(const std::vector<FieldInfo>& fields) {
    Json object{{"type", "object"}, {"additionalProperties", false}, {"required", Json::array()}};
    for (const FieldInfo& field : fields) {
        Json property = values_of(field);
        property["description"] = field.help;
        if (!field.default_json.empty()) property["default"] = Json::parse(field.default_json);
        object["properties"][std::string(field.key)] = std::move(property);
        if (field.required) object["required"].push_back(field.key);
    }
    return object;
}

// Branching on "type" with if and then lets an editor complete, and complain about, the right kind's fields.
Json list_of(const std::vector<EntryInfo>& entries, const std::vector<FieldInfo>& shared, std::string_view help) {
    Json item{{"type", "object"}, {"required", Json::array({"type"})}};
    for (const auto& [type, summary, own] : entries) {
        std::vector<FieldInfo> fields{{Type::text, "type", summary, true}};
        fields.insert(fields.end(), shared.begin(), shared.end());
        fields.insert(fields.end(), own.begin(), own.end());
        item["properties"]["type"]["enum"].push_back(type);
        const Json is_this{{"required", Json::array({"type"})}, {"properties", {{"type", {{"const", type}}}}}};
        item["allOf"].push_back({{"if", is_this}, {"then", object_of(fields)}});
    }
    return {{"description", help}, {"type", "array"}, {"items", item}};
}

}  // namespace

std::string level_schema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "A Tumblefox level"},
                {"allowComments", true},
                {"allowTrailingCommas", true}};
    schema.update(object_of({{Type::text, "$schema", "Where this schema is, for text editors"},
                             {Type::text, "id", "A name that never changes, by which saves know the level"},
                             {Type::text, "name", "Shown as the level begins"},
                             {Type::text, "theme", "The name of a file in assets/themes", false, "\"meadow\""},
                             {Type::number, "par", "Seconds to beat, shown at the end", false, "", par_range_s},
                             {Type::text, "time", "One of the theme's times of day"},
                             {Type::text, "music", "A name in assets/music, in place of the theme's"},
                             {Type::point, "start", "The hero's bottom centre", true}}));
    schema["required"].insert(schema["required"].end(), {"format", "terrain"});
    Json& properties = schema["properties"];
    properties["id"]["pattern"] = "^[a-z0-9_-]{1,64}$";
    properties["format"] = {{"description", "The version of the level format"}, {"const", level_format}};
    properties["terrain"] = list_of(terrain_entries(), {}, "The ground");
    properties["objects"] = list_of(object_entries(),
                                    {{Type::point, "at", "Its bottom centre", true},
                                     {Type::text, "id", "A unique name, for links and state lines"}},
                                    "The things to meet");
    std::vector<FieldInfo> prop = prop_fields();
    prop.insert(prop.begin(), {Type::text, "type", "One of the theme's props, or a PNG file beside the level", true});
    properties["props"] = {{"description", "Scenery"}, {"type", "array"}, {"items", object_of(prop)}};
    properties["cameras"] = list_of(camera_entries(), {}, "Regions that frame, lock or offset the view");
    const Json coordinate = values_of({.type = Type::number, .range = {-world_limit_m, world_limit_m}});
    schema["definitions"]["point"] = {{"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", coordinate}};
    return schema.dump(1) + '\n';
}

}  // namespace fox
