#include "editor/document/prefab_summary.hpp"

#include <fmt/format.h>

#include "editor/document/entry_index.hpp"
#include "formats/level/level_file.hpp"
#include "formats/level/prefab_editing.hpp"

namespace fox {
namespace {

constexpr std::string_view sample_id = "sample";

std::string sample_placing(const std::string& file, bool is_flipped) {
    return fmt::format(R"({{"file": {}, "id": "{}", "at": [0, 0], "flip": {}}})", json_string(file), sample_id,
                       is_flipped);
}

}  // namespace

JsonDocument level_with_prefab(const std::string& file, bool is_flipped) {
    Diagnostics ignored;
    const std::string text =
        fmt::format(R"({{"format": {}, "prefabs": [{}]}})", level_format, sample_placing(file, is_flipped));
    return JsonDocument::parse({"", text}, ignored).value();
}

PrefabSummary summarise_prefab(const std::string& file, bool is_flipped, const Tuning& tuning,
                               AssetContext& asset_context) {
    PlacingContents contents = read_placing_contents(sample_placing(file, is_flipped), tuning, asset_context);
    PrefabSummary summary{.bounds = contents.bounds, .outputs = std::move(contents.outputs)};
    for (LevelObject& object : contents.objects) {
        if (object.name.empty()) continue;
        object.name.erase(0, sample_id.size() + 1);
        summary.objects.push_back(std::move(object));
    }
    const PrefabEntries prefab(file, asset_context.level_folder);
    const LevelEntries& entries = prefab.entries;
    summary.has_terrain = !entries.terrain.empty();
    summary.has_parallax_props = std::ranges::any_of(entries.props, [](const PlacedEntry& prop) {
        return !parse_prop(EditableJson(std::string(prop.json.value().raw_text()))).is_in_the_world();
    });
    return summary;
}

}  // namespace fox
