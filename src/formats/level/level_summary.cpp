#include "formats/level/level_summary.hpp"

#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/level/level_file.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/kinds/pickups/golden_leaf.hpp"

namespace fox {

LevelSummary load_level_summary(const std::filesystem::path& level) {
    LevelSummary summary;
    const auto count = [&](JsonObjectReader& object, const Placing& placing) {
        std::string type;
        object.text("type", type, "");
        object.ignore_unknown_keys();
        summary.gems += static_cast<int>(find_name(type, {&Gem::name, 1}).has_value());
        if (!find_name(type, {&GoldenLeaf::name, 1})) return;
        ObjectIdAndPlace& leaf = summary.leaves.emplace_back(ObjectIdAndPlace{.kind = GoldenLeaf::name});
        object.text("id", leaf.id, "");
        object.point("at", leaf.at, "");
        leaf.id = placing.public_id(leaf.id);
        if (placing.parent != nullptr) leaf.at = placing.transform(leaf.at);
    };
    Diagnostics ignored;
    if (const auto document = load_document(level, ignored)) {
        JsonObjectReader::read({document->root(), "level", ignored}, "the level", [&](JsonObjectReader& fields) {
            double par_s = 0;
            summary.id = read_level_id(fields);
            fields.text("name", summary.name, "");
            fields.number("par", par_s, {0, 1e6}, "");
            summary.par_ticks = ticks_in(par_s);
            fields.ignore_unknown_keys();
        });
        AssetContext no_art{.level_folder = folder_of(*document)};
        const LevelEntries entries(*document, no_art);
        for (const PlacedEntry& object : entries.objects)
            JsonObjectReader::read(object.json, "", [&](JsonObjectReader& fields) { count(fields, *object.placing); });
    }
    if (summary.name.empty()) summary.name = level.stem().string();
    return summary;
}

}  // namespace fox
