#include "formats/art/art_files.hpp"

#include <fmt/format.h>

#include "formats/art/asset_lookup.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_value_reader.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

void read_sprite_index(const JsonValueReader& index, const fs::path& folder, const std::string& group,
                       ArtLibrary& art) {
    for (const JsonValueReader& entry : index.table()) {
        const std::string name = fmt::format("{}/{}", group, entry.name());
        Sprite& sprite = art.sprites[name];
        std::error_code ignored;
        const fs::path jpeg = folder / (name + ".jpg");
        sprite =
            load_sprite_header(fs::exists(jpeg, ignored) ? jpeg : folder / (name + ".png"), entry).value_or(Sprite{});
        JsonObjectReader::read(entry, "this sprite", [&](JsonObjectReader& fields) {
            fields.required().number("pixels_per_metre", sprite.pixels_per_metre, {4, 2000}, "");
            if (const auto anchor = fields.require("anchor")) {
                sprite.anchor_px = anchor->pair({-largest_picture_px, largest_picture_px}).value_or(Vec2{});
            }
        });
    }
}

}  // namespace

std::optional<ArtLibrary> load_art(const fs::path& assets, const std::string& theme, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const auto read = [&](const fs::path& folder, const std::string& name, const auto& reader) {
        const auto document = load_document(folder / (name + ".json"), diagnostics);
        if (document) reader(JsonValueReader(document->root(), name, diagnostics), document->source().file());
    };
    ArtLibrary art;
    art.folder = assets.string();
    for (const std::string& group : file_names_in(assets / "sprites", ".json")) {
        read(assets / "sprites", group, [&](const JsonValueReader& root, const std::string&) {
            read_sprite_index(root, assets / "sprites", group, art);
        });
    }
    // Stop after a broken index, or every use of its sprites would be reported too.
    if (diagnostics.errors() > errors_before) return std::nullopt;
    for (const std::string& name : file_names_in(assets / "rigs", ".json")) {
        read(assets / "rigs", name, [&](const JsonValueReader& root, const std::string& file) {
            art.rigs[name] = read_rig(root, art.sprites);
            art.rigs[name].file = file;
        });
    }
    read(assets / "themes", theme,
         [&](const JsonValueReader& root, const std::string&) { art.theme = read_theme(root, art); });
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return art;
}

namespace {

WorldMapLayout read_map_page(JsonObjectReader& fields, const ArtLibrary& art) {
    WorldMapLayout page{.picture = named_entry(fields.require("sprite"), art.sprites, "sprite")};
    fields.required().text("name", page.name, "");
    fields.required().points("spots", page.level_positions, 1, "");
    for (const JsonValueReader& entry : fields.list("figures")) {
        JsonObjectReader::read(entry, "this figure", [&](JsonObjectReader& inner) {
            WorldMapLayout::Decoration& decoration = page.decorations.emplace_back();
            decoration.rig = named_entry(inner.require("rig"), art.rigs, "rig");
            inner.required().point("at", decoration.at, "");
            inner.number("scale", decoration.scale, {0.01, 10}, "");
        });
    }
    return page;
}

}  // namespace

std::optional<WorldMapPages> load_world_map(const ArtLibrary& art, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const auto document = load_document(art.folder + "/map.json", diagnostics);
    if (!document) return std::nullopt;
    const JsonValueReader root(document->root(), "map", diagnostics);
    WorldMapPages pages;
    for (const JsonValueReader& world : root.table())
        JsonObjectReader::read(world, "this world", [&](JsonObjectReader& fields) {
            pages.emplace(world.name(), read_map_page(fields, art));
        });
    if (pages.empty()) root.error("the map needs a world");
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(pages));
}

}  // namespace fox
