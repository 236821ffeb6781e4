#pragma once

#include <string>
#include <vector>

#include "core/field_visitor.hpp"

// Describes the level format as data. The JSON Schema and the manual's reference page are both written from it.
namespace fox {

// The key, type, limits and help text of one field in a level's file.
struct FieldDescription {
    enum class Type { number, flag, text, point, points, links, object_id, needs, choice, choices, records };

    Type type;
    std::string_view key;
    std::string_view help;
    bool required = false;
    std::string default_json;  // Empty if there is no default to show.
    NumberRange range{};
    size_t min_points = 0;  // The fewest points that a `points` field may have.
    std::span<const std::string_view> choices;
    // A `records` field has at most `most_records` records, each with these fields.
    size_t most_records = 0;
    std::vector<FieldDescription> record_fields;
};

// One type of entry in a level's lists: a terrain type, a kind of object or a type of camera region.
struct EntryTypeDescription {
    std::string_view type;
    std::string_view summary;
    std::vector<FieldDescription> fields;
};

std::vector<EntryTypeDescription> terrain_descriptions();
std::vector<EntryTypeDescription> object_descriptions();
std::vector<EntryTypeDescription> camera_descriptions();
std::vector<FieldDescription> prop_fields();
// The fields of an entry in "prefabs". Its "links" is left out, because the prefab decides that field's keys.
std::vector<FieldDescription> placing_fields();

// Returns the JSON Schema (draft 7) of a level.
std::string level_schema();
// Returns the JSON Schema of a prefab. It refers to the level's schema, as a file beside it.
std::string prefab_schema();

// Returns the manual's reference page, in Markdown. It lists every terrain type and every kind.
std::string level_reference();

}  // namespace fox
