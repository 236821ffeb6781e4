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

class MapReader {
public:
    MapReader(PackMap& map, OwnFiles& files, std::filesystem::path folder)
        : map_(map), files_(files), folder_(std::move(folder)) {}

    WorldMapLayout read_page(JsonObjectReader& fields) {
        WorldMapLayout page{.picture = read_picture(fields)};
        fields.required().text("name", page.name, "");
        fields.required().points("spots", page.level_positions, 1, "");
        if (!page.level_positions.empty() && !Bounds::around({}, {16, 7}).contains(Bounds::of(page.level_positions)))
            fields.find("spots")->error("a spot is off the page; count metres from its middle, as in [-6, 1.5]");
        fields.flag("draw_links", page.draws_links, "");
        for (const JsonValueReader& entry : limited(fields.list("figures"), most_map_figures)) {
            JsonObjectReader::read(entry, "this figure", [&](JsonObjectReader& inner) {
                WorldMapLayout::Decoration& decoration = page.decorations.emplace_back();
                decoration.rig = named_art(inner.require("rig"), map_.art.rigs, "rig");
                inner.required().point("at", decoration.at, "");
                inner.number("scale", decoration.scale, {0.01, 10}, "");
            });
        }
        return page;
    }

private:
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
