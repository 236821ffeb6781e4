#pragma once

#include "core/fields.hpp"

namespace fox {

// What a description says of one field.
struct FieldInfo {
    enum class Type { number, flag, text, point, points, links, choice };

    Type type;
    std::string_view key;
    std::string_view help;
    bool required = false;
    std::string default_json;  // Empty if there is none to show.
    Range range{};
    size_t at_least = 0;
    std::span<const std::string_view> choices;
};

// One sort of entry in one of a level's lists.
struct EntryInfo {
    std::string_view type;
    std::string_view summary;
    std::vector<FieldInfo> fields;
};

// The schema and the reference page are both written from these.
std::vector<EntryInfo> terrain_entries();
std::vector<EntryInfo> object_entries();
std::vector<EntryInfo> camera_entries();
std::vector<FieldInfo> prop_fields();

}  // namespace fox
