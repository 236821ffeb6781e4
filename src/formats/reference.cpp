#include "formats/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/field_list.hpp"

namespace fox {
namespace {

std::string values_of(const FieldInfo& field) {
    using Type = FieldInfo::Type;
    switch (field.type) {
        case Type::number:
            return fmt::format("{} to {}", field.range.min, field.range.max);
        case Type::flag:
            return "true or false";
        case Type::text:
            return "text";
        case Type::point:
            return "[x, y]";
        case Type::points:
            return field.at_least > 0 ? fmt::format("{} or more points", field.at_least) : "points";
        case Type::links:
            return "an id, or a list of them";
        case Type::choice:
            break;
    }
    return fmt::format("\"{}\"", fmt::join(field.choices, "\" or \""));
}

std::string table_of(const std::vector<FieldInfo>& fields) {
    if (fields.empty()) return "";
    std::string table = "\n| Field | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const FieldInfo& field : fields) {
        table += fmt::format("| `{}` | {} | {} | {} |\n", field.key, values_of(field),
                             field.required ? "required" : field.default_json, field.help);
    }
    return table;
}

std::string sections_of(const std::vector<EntryInfo>& entries) {
    std::string text;
    for (const auto& [type, summary, fields] : entries)
        text += fmt::format("\n### {}\n\n{}\n{}", type, summary, table_of(fields));
    return text;
}

}  // namespace

std::string level_reference() {
    return fmt::format(
        "# Level reference\n\n"
        "`tumblefox schema --markdown` writes this page from the descriptions in the source. "
        "[Level format](level-format.md) has the rest of the file.\n\n"
        "## Terrain\n{}\n"
        "## Objects\n\nEvery object has `type` and `at`, its bottom centre, and may have a unique `id`.\n{}\n"
        "## Props\n\nA prop's `type` is a name from the [theme](themes.md), or [a PNG file](level-format.md#props). "
        "The editor's Props tab shows a theme's. It stays exactly where it is put.\n{}\n"
        "## Cameras\n\nEach holds while the hero is inside it, and never lets him out of sight.\n{}",
        sections_of(terrain_entries()), sections_of(object_entries()), table_of(prop_fields()),
        sections_of(camera_entries()));
}

}  // namespace fox
