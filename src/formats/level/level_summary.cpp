#include "formats/level/level_summary.hpp"

#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/level/level_file.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/kinds/pickups/golden_leaf.hpp"
#include "game/progress/cubs.hpp"

namespace fox {

namespace {

void add_to_summary(LevelSummary& summary, JsonObjectReader& object, const Placing& placing) {
    std::string type;
    object.text("type", type, "");
    object.ignore_unknown_keys();
    const auto is_a = [&](std::string_view kind) { return find_name(type, {&kind, 1}).has_value(); };
    const auto id_and_place = [&](std::string_view kind) {
        ObjectIdAndPlace found{.kind = kind};
        object.text("id", found.id, "");
        object.point("at", found.at, "");
        found.id = placing.public_id(found.id);
        if (placing.parent != nullptr) found.at = placing.transform(found.at);
        return found;
    };
    if (is_a(Gem::name)) {
        ++summary.gems;
    } else if (is_a(GoldenLeaf::name)) {
        summary.leaves.push_back(id_and_place(GoldenLeaf::name));
    } else if (is_a(Character::name)) {
        Character::Config character;
        Character::describe(object, character);
        if (is_a_caged_cub(character)) summary.caged_cubs.push_back(id_and_place(Character::name));
    } else if (is_a(Goal::name)) {
        bool is_secret = false;
        object.flag("secret", is_secret, "");
        summary.has_secret_exit = summary.has_secret_exit || is_secret;
    }
}

}  // namespace

LevelSummary load_level_summary(const std::filesystem::path& level) {
    LevelSummary summary;
    Diagnostics ignored;
    if (const auto document = load_document(level, ignored)) {
        JsonObjectReader::read({document->root(), "level", ignored}, "the level", [&](JsonObjectReader& fields) {
            double par_s = 0;
            summary.id = read_level_id(fields);
            fields.text("name", summary.name, "");
            fields.number("par", par_s, {0, 1e6}, "");
            summary.par_ticks = ticks_in(par_s);
            summary.needs_two_players = read_needs_two_players(fields);
            summary.medals = read_medals(fields);
            fields.ignore_unknown_keys();
        });
        AssetContext no_art{.level_folder = folder_of(*document)};
        const LevelEntries entries(*document, no_art);
        for (const PlacedEntry& object : entries.objects)
            JsonObjectReader::read(object.json, "",
                                   [&](JsonObjectReader& fields) { add_to_summary(summary, fields, *object.placing); });
    }
    if (summary.name.empty()) summary.name = level.stem().string();
    return summary;
}

}  // namespace fox
