#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/level/level_schema.hpp"

namespace fox {
namespace {

std::string allowed_values_text(const FieldDescription& field) {
    using Type = FieldDescription::Type;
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
            return field.min_points > 0 ? fmt::format("{} or more points", field.min_points) : "points";
        case Type::links:
            return "an id, or a list of them";
        case Type::object_id:
            return "an id";
        case Type::needs:
            return R"("any", "all" or a number)";
        case Type::choices:
            return fmt::format("one or a list of \"{}\"", fmt::join(field.choices, "\", \""));
        case Type::records:
            return fmt::format("a list of up to {} objects", field.most_records);
        case Type::choice:
            break;
    }
    return fmt::format("\"{}\"", fmt::join(field.choices, "\" or \""));
}

std::string table_of(const std::vector<FieldDescription>& fields) {
    if (fields.empty()) return "";
    std::string table = "\n| Field | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const FieldDescription& field : fields) {
        table += fmt::format("| `{}` | {} | {} | {} |\n", field.key, allowed_values_text(field),
                             field.required ? "required" : field.default_json, field.help);
    }
    for (const FieldDescription& field : fields) {
        if (!field.record_fields.empty())
            table +=
                fmt::format("\nEach entry of `{}` has these fields.\n{}", field.key, table_of(field.record_fields));
    }
    return table;
}

std::string sections_of(const std::vector<EntryTypeDescription>& entries) {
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
        "[Level format](level-format.md) describes the rest of a level's file.\n\n"
        "## Terrain\n{}\n"
        "## Objects\n\nEvery object has a `type` and an `at`, which is the position of its bottom centre. It may also "
        "have a unique `id`. A loose thing is one that moves freely under physics, such as a crate, a keg or a "
        "boulder.\n{}\n"
        "## Props\n\nA prop's `type` is a name from the [theme](themes.md), or [a PNG file](level-format.md#props). "
        "The editor's Props tab shows the theme's props. A prop stays exactly where it is put.\n{}\n"
        "## Cameras\n\nA camera region applies while the fox is inside its rectangle. It never moves the view so far "
        "that the fox is out of sight.\n{}\n"
        "## Prefabs\n\nEach entry of `prefabs` places one copy of a [prefab](prefabs.md).\n{}"
        "| `links` | an object | | For each of the prefab's `outputs`, the id or the ids that it stands for |\n",
        sections_of(terrain_descriptions()), sections_of(object_descriptions()), table_of(prop_fields()),
        sections_of(camera_descriptions()), table_of(placing_fields()));
}

}  // namespace fox
