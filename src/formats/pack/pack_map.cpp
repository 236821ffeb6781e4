#include "formats/pack/pack_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/art/art_files.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"

namespace fox {
namespace {

constexpr double map_height_m = 13.5;
constexpr size_t most_map_figures = 50;
constexpr size_t most_map_paths = 50;
constexpr size_t most_path_bends = 50;
constexpr Bounds page_area = Bounds::around({}, {16, 7});

class MapReader {
public:
    MapReader(PackMap& map, OwnFiles& files, std::filesystem::path folder)
        : map_(map), files_(files), folder_(std::move(folder)) {}

    WorldMapLayout read_page(JsonObjectReader& fields) {
        WorldMapLayout page{.picture = read_picture(fields)};
        fields.required().text("name", page.name, "");
        fields.required().points("spots", page.level_positions, 1, "");
        if (!page.level_positions.empty() && !page_area.contains(Bounds::of(page.level_positions)))
            fields.find("spots")->error("a spot is off the page; count metres from its middle, as in [-6, 1.5]");
        fields.flag("draw_links", page.draws_links, "");
        for (const JsonValueReader& entry : limited(fields.list("figures"), most_map_figures))
            JsonObjectReader::read(entry, "this figure",
                                   [&](JsonObjectReader& inner) { page.decorations.push_back(read_figure(inner)); });
        for (const JsonValueReader& entry : limited(fields.list("paths"), most_map_paths))
            JsonObjectReader::read(entry, "this path", [&](JsonObjectReader& inner) {
                page.paths.push_back(read_path(inner, page.level_positions.size()));
            });
        return page;
    }

private:
    WorldMapLayout::Decoration read_figure(JsonObjectReader& fields) const {
        WorldMapLayout::Decoration figure{.rig = named_art(fields.require("rig"), map_.art.rigs, "rig")};
        fields.required().point("at", figure.at, "");
        fields.number("scale", figure.scale, {0.01, 10}, "");
        fields.flag("boss", figure.is_boss, "");
        double cubs = 0;
        fields.number("cubs", cubs, {0, 10'000}, "");
        figure.cubs_needed = static_cast<int>(cubs);
        fields.flag("grows", figure.grows, "");
        if (figure.grows && figure.rig != nullptr && !figure.rig->clips.contains("grow"))
            fields.find("grows")->error(
                R"(a figure that grows needs a rig with a clip named "grow", such as "golden_tree")");
        return figure;
    }

    static WorldMapLayout::Path read_path(JsonObjectReader& fields, size_t spots) {
        const auto spot = [&](FieldVisitor::Key key) {
            double number = 1;
            fields.required().number(key, number, {1, std::max(1.0, static_cast<double>(spots))}, "");
            return static_cast<int>(number) - 1;
        };
        WorldMapLayout::Path path{.from = spot("from"), .to = spot("to")};
        fields.points("by", path.bends, 1, "");
        if (path.bends.size() > most_path_bends) {
            fields.find("by")->error(fmt::format("a path has at most {} points", most_path_bends));
        } else if (!path.bends.empty() && !page_area.contains(Bounds::of(path.bends))) {
            fields.find("by")->error("a point is off the page; count metres from its middle, as in [-6, 1.5]");
        }
        return path;
    }

    const Sprite* read_picture(JsonObjectReader& fields) {
        const auto picture = fields.find("picture");
        if (!picture) return named_art(fields.require("sprite"), map_.art.sprites, "sprite");
        const auto file = files_.find(*picture, folder_, "picture");
        auto sprite = file ? load_sprite_header(*file, *picture) : std::nullopt;
        if (!sprite) return nullptr;
        sprite->pixels_per_metre = sprite->size_px.y / map_height_m;
        sprite->anchor_px = sprite->size_px / 2;
        return &(map_.art.sprites["./" + file->string()] = *sprite);
    }

    PackMap& map_;
    OwnFiles& files_;
    std::filesystem::path folder_;
};

void check_worlds(const Pack& manifest, const JsonValueReader& root, const WorldMapPages& pages) {
    const std::vector<PackLevel>& levels = manifest.levels;
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        if (level != levels.begin() && level->world == (level - 1)->world) continue;
        if (level->world.empty()) {
            root.error(
                fmt::format(R"(the level {} needs a "world" in pack.json, to say which page of this map it is on)",
                            in_quotes(level->id)));
        } else if (!pages.contains(level->world)) {
            root.error(fmt::format("this map has no page for {}, which is the world of the level {}{}",
                                   in_quotes(level->world), in_quotes(level->id),
                                   spelling_suggestion(level->world, names_in(pages))));
        } else if (std::ranges::find(levels.begin(), level, level->world, &PackLevel::world) != level) {
            root.error(fmt::format("the levels of the world {} must follow one another in pack.json, and {} is apart",
                                   in_quotes(level->world), in_quotes(level->id)));
        }
    }
}

}  // namespace

std::unique_ptr<PackMap> load_pack_map(const OpenPack& pack, const std::filesystem::path& assets,
                                       Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const std::filesystem::path file = pack.file(pack.manifest.map);
    OwnFiles files = OwnFiles::of_pack(pack.folder);
    auto art = load_sprites_and_rigs(assets, files, diagnostics);
    const auto document = art && files.add(file, diagnostics) ? load_document(file, diagnostics) : std::nullopt;
    if (!document) return nullptr;
    auto map = std::make_unique<PackMap>(PackMap{std::move(*art)});
    MapReader reader(*map, files, file.parent_path());
    const JsonValueReader root(document->root(), "map", diagnostics);
    for (const JsonValueReader& world : limited(root.table(), most_pack_levels))
        JsonObjectReader::read(world, "this world", [&](JsonObjectReader& fields) {
            map->pages.emplace(world.name(), reader.read_page(fields));
        });
    check_worlds(pack.manifest, root, map->pages);
    map->own_files = files.found();
    return diagnostics.errors() > errors_before ? nullptr : std::move(map);
}

}  // namespace fox
