#include <nlohmann/json.hpp>

#include "formats/level/level_file.hpp"
#include "formats/level/level_schema.hpp"

namespace fox {
namespace {

using Json = nlohmann::ordered_json;
using FieldType = FieldDescription::Type;

// Writes a whole number without the ".0" that a double would get.
Json json_number(double number) {
    return number == std::floor(number) ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json point_schema() {
    return {{"allOf", Json::array({{{"$ref", "#/definitions/point"}}})}};
}

Json object_schema(const std::vector<FieldDescription>& fields);

Json value_schema(const FieldDescription& field) {
    Json one_choice{{"enum", std::vector(field.choices.begin(), field.choices.end())}};
    switch (field.type) {
        case FieldType::number:
            return {{"type", "number"},
                    {"minimum", json_number(field.range.min)},
                    {"maximum", json_number(field.range.max)}};
        case FieldType::flag:
            return {{"type", "boolean"}};
        case FieldType::text:
        case FieldType::object_id:
            return {{"type", "string"}};
        case FieldType::point:
            return point_schema();
        case FieldType::points:
            return {{"type", "array"}, {"minItems", field.min_points}, {"items", {{"$ref", "#/definitions/point"}}}};
        case FieldType::links:
            return {{"type", Json::array({"string", "array"})}, {"items", {{"type", "string"}}}};
        case FieldType::needs:
            return {{"anyOf",
                     Json::array({{{"enum", Json::array({"any", "all"})}}, {{"type", "integer"}, {"minimum", 1}}})}};
        case FieldType::choices:
            return {{"anyOf", Json::array({one_choice, {{"type", "array"}, {"minItems", 1}, {"items", one_choice}}})}};
        case FieldType::records:
            return {{"type", "array"}, {"maxItems", field.most_records}, {"items", object_schema(field.record_fields)}};
        case FieldType::choice:
            break;
    }
    return one_choice;
}

Json object_schema(const std::vector<FieldDescription>& fields) {
    Json object{{"type", "object"}, {"additionalProperties", false}, {"required", Json::array()}};
    for (const FieldDescription& field : fields) {
        Json property = value_schema(field);
        property["description"] = field.help;
        if (!field.default_json.empty()) property["default"] = Json::parse(field.default_json);
        object["properties"][std::string(field.key)] = std::move(property);
        if (field.required) object["required"].push_back(field.key);
    }
    return object;
}

// Branching on "type" with "if" and "then" lets a text editor complete and check the fields of the right kind.
Json list_schema(const std::vector<EntryTypeDescription>& entries, const std::vector<FieldDescription>& shared,
                 std::string_view help) {
    Json item{{"type", "object"}, {"required", Json::array({"type"})}};
    for (const auto& [type, summary, entry_fields] : entries) {
        std::vector<FieldDescription> fields{{FieldType::text, "type", summary, true}};
        fields.insert(fields.end(), shared.begin(), shared.end());
        fields.insert(fields.end(), entry_fields.begin(), entry_fields.end());
        item["properties"]["type"]["enum"].push_back(type);
        const Json is_this{{"required", Json::array({"type"})}, {"properties", {{"type", {{"const", type}}}}}};
        item["allOf"].push_back({{"if", is_this}, {"then", object_schema(fields)}});
    }
    return {{"description", help}, {"type", "array"}, {"items", item}};
}

Json placings_schema() {
    Json placing = object_schema(placing_fields());
    placing["properties"]["file"]["pattern"] = R"(\.prefab\.json$)";
    placing["properties"]["id"]["pattern"] = "^[^.]{1,64}$";
    placing["properties"]["links"] = {
        {"description", "For each of the prefab's outputs, the id or the ids of the objects that it stands for"},
        {"type", "object"},
        {"additionalProperties", value_schema({.type = FieldType::links})}};
    return {{"description", "The prefabs that are placed here"}, {"type", "array"}, {"items", placing}};
}

Json medals_schema() {
    Json medals = object_schema({{FieldType::number, "gold", "The shortest of the times", true, "", par_range_s},
                                 {FieldType::number, "silver", "A time longer than gold's", true, "", par_range_s},
                                 {FieldType::number, "bronze", "A time longer than silver's", true, "", par_range_s}});
    medals["description"] = "The times that earn the level's medals, in seconds";
    return medals;
}

Json empty_schema(std::string_view title) {
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", title},
            {"allowComments", true},
            {"allowTrailingCommas", true}};
}

}  // namespace

std::string level_schema() {
    Json schema = empty_schema("A Tumblefox level");
    schema.update(object_schema(
        {{FieldType::text, "$schema", "The path of this schema, for text editors to use"},
         {FieldType::text, "id", "A permanent name by which saves identify the level"},
         {FieldType::text, "name", "The title that is shown as the level begins"},
         {FieldType::text, "theme", "The level's theme, as the name of a file in assets/themes", false, "\"meadow\""},
         {FieldType::number, "par", "The time to beat, in seconds. It is shown at the end of the level", false, "",
          par_range_s},
         {FieldType::number,
          "players",
          "The number of players that the level needs, which is 1 or 2",
          false,
          "1",
          {1, 2}},
         {FieldType::flag, "timer", "Whether the timer is shown, whatever the player's options say", false, "false"},
         {FieldType::text, "time", "The time of day, which must be one of the theme's"},
         {FieldType::text, "music",
          "The music to play instead of the theme's: the name of a piece, or the path of an .ogg file"},
         {FieldType::point, "start", "The position of the fox's bottom centre at the start, in metres", true}}));
    schema["required"].insert(schema["required"].end(), {"format", "terrain"});
    Json& properties = schema["properties"];
    properties["id"]["pattern"] = "^[a-z0-9_-]{1,64}$";
    properties["players"]["type"] = "integer";
    properties["medals"] = medals_schema();
    properties["format"] = {{"description", "The version of the level format"}, {"const", level_format}};
    properties["terrain"] = list_schema(terrain_descriptions(), {}, "The pieces of terrain that make up the ground");
    properties["objects"] =
        list_schema(object_descriptions(),
                    {{FieldType::point, "at", "The position of the object's bottom centre, in metres", true},
                     {FieldType::text, "id", "A unique name by which `targets` and state lines refer to the object"}},
                    "The things that the fox meets, such as enemies, crates and gems");
    std::vector<FieldDescription> prop = prop_fields();
    prop.insert(
        prop.begin(),
        {FieldType::text, "type",
         "The name of one of the theme's props, or the path of a PNG file in or under the level's folder", true});
    properties["props"] = {{"description", "The pieces of scenery"}, {"type", "array"}, {"items", object_schema(prop)}};
    properties["cameras"] = list_schema(camera_descriptions(), {}, "The regions that frame, lock or offset the view");
    properties["prefabs"] = placings_schema();
    const Json coordinate = value_schema({.type = FieldType::number, .range = {-world_limit_m, world_limit_m}});
    schema["definitions"]["point"] = {{"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", coordinate}};
    return schema.dump(1) + '\n';
}

std::string prefab_schema() {
    Json schema = empty_schema("A Tumblefox prefab");
    schema.update(object_schema({{FieldType::text, "$schema", "The path of this schema, for text editors to use"}}));
    schema["required"].push_back("format");
    Json& properties = schema["properties"];
    for (const std::string key : {"format", "terrain", "objects", "props", "cameras", "prefabs"})
        properties[key] = {{"$ref", "level.schema.json#/properties/" + key}};
    properties["outputs"] = {
        {"description", "Names that the prefab uses as ids, and that each placing links to objects outside it"},
        {"type", "array"},
        {"items", {{"type", "string"}}}};
    return schema.dump(1) + '\n';
}

}  // namespace fox
