#include "tiled/place/level_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/io/file_io.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/level/level_file.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {
namespace {

std::vector<std::string> terrain_json(const ImportedTerrain& terrain) {
    std::vector<std::string> pieces;
    const auto add = [&](std::string_view type, const Polyline& points) {
        pieces.push_back(fmt::format(R"({{"type": "{}", "points": {}}})", type, json_of(points)));
    };
    for (const TerrainShapes::Solid& solid : terrain.shapes.solids)
        add(solid.is_heightfield ? "heightfield" : "polygon", solid.points);
    for (const Polyline& platform : terrain.shapes.platforms) add("platform", platform);
    for (const Loop& loop : terrain.shapes.loops) {
        pieces.push_back(
            fmt::format(R"({{"type": "loop", "at": {}, "radius": {}}})", json_of(loop.at()), json_of(loop.radius_m())));
    }
    for (const Polyline& backdrop : terrain.backdrops) add("backdrop", backdrop);
    return pieces;
}

std::vector<std::string> objects_json(std::vector<ImportedObject> objects) {
    std::ranges::stable_sort(objects, {}, [](const ImportedObject& planned) { return planned.at.x; });
    std::vector<std::string> entries;
    for (const ImportedObject& planned : objects) {
        const std::string id = planned.id.empty() ? "" : fmt::format(R"(, "id": {})", json_string(planned.id));
        entries.push_back(fmt::format(R"({{"type": "{}"{}, "at": {}{}}})", planned.kind->name(), id,
                                      json_of(planned.at), planned.fields_json));
    }
    return entries;
}

}  // namespace

std::string level_text(const LevelHeader& header, const ImportedTerrain& terrain,
                       const std::vector<ImportedObject>& objects, const Tuning& tuning) {
    const std::string json =
        fmt::format(R"({{"format": {}, "name": {}, "theme": {}, "start": {}, "terrain": [{}], "objects": [{}]}})",
                    level_format, to_level_string(header.name), to_level_string(header.theme), json_of(header.start),
                    fmt::join(terrain_json(terrain), ", "), fmt::join(objects_json(objects), ", "));
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse({"", json}, diagnostics);
    std::string text = document ? format_json(*document) : "";
    if (!document || text.size() > largest_file_bytes)
        throw ImportError(
            "the map is too large: its level would pass the limits of a level's file; import it in parts");
    AssetContext no_assets;
    if (read_level(*document, tuning, no_assets, diagnostics)) return text;
    const auto fault = std::ranges::find(diagnostics.entries(), Severity::error, &Diagnostic::severity);
    throw ImportError(fmt::format("the level made from this map would not pass `check`: {}", fault->message));
}

}  // namespace fox::tiled
