#include "tiled/level_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json_values.hpp"
#include "formats/layout.hpp"
#include "formats/level_file.hpp"
#include "formats/text_file.hpp"
#include "tiled/refusal.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

std::vector<std::string> pieces_of(const Ground& ground) {
    std::vector<std::string> pieces;
    const auto add = [&](std::string_view type, const Polyline& points) {
        pieces.push_back(fmt::format(R"({{"type": "{}", "points": {}}})", type, json_of(points)));
    };
    for (const TerrainPlan::Solid& solid : ground.plan.solids)
        add(solid.is_heightfield ? "heightfield" : "polygon", solid.points);
    for (const Polyline& platform : ground.plan.platforms) add("platform", platform);
    for (const Polyline& backdrop : ground.backdrops) add("backdrop", backdrop);
    return pieces;
}

std::vector<std::string> objects_of(std::vector<Draft> drafts) {
    std::ranges::stable_sort(drafts, {}, [](const Draft& draft) { return draft.at.x; });
    std::vector<std::string> objects;
    for (const Draft& draft : drafts) {
        const std::string id = draft.id.empty() ? "" : fmt::format(R"(, "id": {})", json_string(draft.id));
        objects.push_back(
            fmt::format(R"({{"type": "{}"{}, "at": {}{}}})", draft.kind->name(), id, json_of(draft.at), draft.fields));
    }
    return objects;
}

}  // namespace

std::string level_text(const Heading& heading, const Ground& ground, const std::vector<Draft>& drafts,
                       const Tuning& tuning) {
    const std::string json =
        fmt::format(R"({{"format": {}, "name": {}, "theme": {}, "start": {}, "terrain": [{}], "objects": [{}]}})",
                    level_format, json_words(heading.name), json_words(heading.theme), json_of(heading.start),
                    fmt::join(pieces_of(ground), ", "), fmt::join(objects_of(drafts), ", "));
    Diagnostics faults;
    const auto document = Document::parse({"", json}, faults);
    std::string text = document ? canonical_layout(*document) : "";
    if (!document || text.size() > largest_file_bytes)
        throw Refusal("the map is too large: its level would pass the limits of a level's file; import it in parts");
    Wardrobe none;
    if (read_level(*document, tuning, none, faults)) return text;
    const auto fault = std::ranges::find(faults.kept(), Severity::error, &Diagnostic::severity);
    throw Refusal(fmt::format("the level made from this map would not pass `check`: {}", fault->message));
}

}  // namespace fox::tiled
