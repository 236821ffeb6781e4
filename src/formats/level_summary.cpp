#include "formats/level_summary.hpp"

#include "formats/level_file.hpp"
#include "formats/object_reader.hpp"
#include "formats/spelling.hpp"
#include "game/kinds/gem.hpp"
#include "game/kinds/golden_leaf.hpp"

namespace fox {

LevelSummary summary_of(const std::filesystem::path& level) {
    LevelSummary summary;
    const auto count = [&](ObjectReader& object) {
        std::string type;
        object.text("type", type, "");
        object.give_up();
        summary.gems += static_cast<int>(find_name(type, {&Gem::name, 1}).has_value());
        if (!find_name(type, {&GoldenLeaf::name, 1})) return;
        ObjectIdentity& leaf = summary.leaves.emplace_back(ObjectIdentity{.kind = GoldenLeaf::name});
        object.text("id", leaf.id, "");
        object.point("at", leaf.at, "");
    };
    Diagnostics ignored;
    if (const auto document = load_document(level, ignored)) {
        ObjectReader::read({document->root(), "level", ignored}, "the level", [&](ObjectReader& fields) {
            double par_s = 0;
            summary.id = read_level_id(fields);
            fields.text("name", summary.name, "");
            fields.number("par", par_s, {0, 1e6}, "");
            summary.par_ticks = ticks_in(par_s);
            for (const ValueReader& object : fields.list("objects")) ObjectReader::read(object, "", count);
            fields.give_up();
        });
    }
    if (summary.name.empty()) summary.name = level.stem().string();
    return summary;
}

}  // namespace fox
