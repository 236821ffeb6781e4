#include "tiled/map_reader.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/text_file.hpp"
#include "tiled/marks.hpp"
#include "tiled/part_readers.hpp"
#include "tiled/tile_data.hpp"

namespace fox::tiled {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_cells = 16'000'000;
constexpr size_t most_tiles = 2'000'000;
constexpr size_t most_objects = 200'000;
constexpr size_t most_layers = 1000;
constexpr size_t most_links = 1000;
constexpr size_t deepest_links = 8;
constexpr size_t most_linked_bytes = 2 * largest_file_bytes;
constexpr Range cell_range{-1e7, 1e7};

// The tilesets of a map or a template, by the number of their first tile.
using Palette = std::map<int64_t, const Tileset*>;

class Allowance {
public:
    Allowance(size_t limit, std::string_view noun) : limit_(limit), noun_(noun) {}

    void spend(size_t amount, const Element& on) {
        spent_ += amount;
        if (spent_ > limit_) on.refuse(fmt::format("the map is too large: it passes {} {} here", limit_, noun_));
    }

private:
    size_t limit_;
    std::string_view noun_;
    size_t spent_ = 0;
};

class MapReader {
public:
    MapReader(MapFiles& files, Diagnostics& diagnostics) : files_(files), diagnostics_(diagnostics) {}

    Map read(const Element& root) {
        read_grid(root);
        read_marks(root, map_.marks);
        read_layers(root, {}, read_palette(root));
        return std::move(map_);
    }

private:
    void read_grid(const Element& root) {
        if (!root.find("tilewidth") || !root.find("tileheight"))
            root.refuse(R"(this is not a Tiled map: it has no "tilewidth" and "tileheight")");
        const std::string orientation = root.text("orientation", "orthogonal");
        if (orientation != "orthogonal") {
            root.refuse(
                fmt::format("this map is {}; only an orthogonal map can be a side view", in_quotes(orientation)),
                "orientation");
        }
        map_.tile_px = read_pair(root, "tilewidth", "tileheight", {}, tile_range_px);
        const Vec2 cells = read_pair(root, "width", "height", {}, {0, cell_range.max});
        if (!root.flag("infinite") && cells.x * cells.y > 0)
            map_.size_px = Vec2{cells.x * map_.tile_px.x, cells.y * map_.tile_px.y};
        unknown_ = keep({.plain = {.size_px = map_.tile_px}});
    }

    const Tileset* keep(Tileset tileset) {
        return map_.tilesets.emplace_back(std::make_shared<Tileset>(std::move(tileset))).get();
    }

    std::optional<fs::path> locate(const Element& element, std::string_view key, std::string_view if_missing) {
        const std::string link = element.text(key);
        const auto [entry, is_new] = located_.try_emplace({element.source->file(), link});
        if (!is_new) return entry->second;
        links_.spend(1, element);
        entry->second = files_.find(element.source->file(), link);
        if (!entry->second) {
            element.source->report(diagnostics_, Severity::warning, element.find(key)->offset,
                                   fmt::format("cannot find {}, so {}", in_quotes(link), if_missing));
        }
        return entry->second;
    }

    template <class Read>
    auto read_linked(const Element& link, const fs::path& file, std::string_view tag, const Read& read) {
        if (open_files_.size() == deepest_links)
            link.refuse(fmt::format("tilesets and templates name each other more than {} deep", deepest_links));
        if (!open_files_.insert(file).second)
            link.refuse(fmt::format("the {} {} leads back to itself", tag, in_quotes(file.filename().string())));
        const SourceText source = files_.read(file);
        linked_bytes_.spend(source.text().size(), link);
        auto result = read(parse_file(source, tag));
        open_files_.erase(file);
        return result;
    }

    Palette read_palette(const Element& owner) {
        Palette palette;
        for (const Element& child : owner.children) {
            if (child.tag == "tileset") palette[child.whole("firstgid", 1, id_range)] = read_tileset(child);
        }
        return palette;
    }

    const Tileset* read_tileset(const Element& element) {
        if (!element.find("source")) return keep(read_tiles(element));
        const auto file = locate(element, "source", "its tiles are taken as plain squares");
        if (!file) return unknown_;
        if (!tilesets_.contains(*file)) {
            tilesets_[*file] =
                read_linked(element, *file, "tileset", [&](const Element& root) { return read_tileset(root); });
        }
        return tilesets_[*file];
    }

    Tileset read_tiles(const Element& element) {
        Tileset tileset{read_plain_tile(element, map_.tile_px)};
        read_marks(element, tileset.marks);
        for (const Element& child : element.children) {
            if (child.tag != "tile") continue;
            Tile& tile = tileset.tiles.try_emplace(child.whole("id", 0, id_range), tileset.plain).first->second;
            read_marks(child, tile.marks);
            if (const Element* image = child.child("image")) {
                tile.picture = stem_of(image->text("source"));
                const Vec2 whole_px = read_pair(*image, "width", "height", tile.size_px);
                const Vec2 size_px = read_pair(child, "width", "height", whole_px);
                if (size_px.x >= 1 && size_px.y >= 1) tile.size_px = size_px;
            }
            if (const Element* shapes = child.child("objectgroup")) tile.shapes = read_objects(*shapes, {});
        }
        return tileset;
    }

    TileUse look_up(uint32_t gid, const Palette& palette) const {
        const int64_t number = gid & 0x0fff'ffffU;
        if (number == 0) return {};
        TileUse use{&unknown_->plain, (gid & 0x8000'0000U) != 0, (gid & 0x4000'0000U) != 0, (gid & 0x2000'0000U) != 0};
        const auto after = palette.upper_bound(number);
        if (after == palette.begin()) return use;
        const auto& [first, tileset] = *std::prev(after);
        const auto described = tileset->tiles.find(number - first);
        use.tile = described == tileset->tiles.end() ? &tileset->plain : &described->second;
        return use;
    }

    Object copy_of_template(const Element& instance) {
        const auto file = locate(instance, "template", "its objects are known by that name alone");
        if (!file) return {.marks = {.name = stem_of(instance.text("template"))}};
        if (!templates_.contains(*file)) {
            templates_[*file] = read_linked(instance, *file, "template", [&](const Element& root) {
                if (!root.child("object")) root.refuse("this template holds no object");
                Object object = read_object(*root.child("object"), read_palette(root));
                if (object.marks.name.empty()) object.marks.name = file->stem().string();
                return object;
            });
        }
        const Object& original = templates_[*file];
        copies_.spend(bytes_in(original.marks) + original.text.size() + original.points_px.size() * sizeof(Vec2),
                      instance);
        return original;
    }

    Object read_object(const Element& element, const Palette& palette) {
        objects_.spend(1, element);
        Object object = element.find("template") ? copy_of_template(element) : Object{};
        object.id = element.whole("id", 0, id_range);
        read_marks(element, object.marks);
        read_geometry(element, object);
        object.is_hidden = read_is_hidden(element, object.is_hidden);
        if (element.find("gid"))
            object.look = look_up(static_cast<uint32_t>(element.whole("gid", 0, {INT32_MIN, UINT32_MAX})), palette);
        if (object.look.tile && object.size_px == Vec2{}) object.size_px = object.look.tile->size_px;
        if (object.look.tile) copies_.spend(bytes_in(object.look.tile->marks), element);
        return object;
    }

    std::vector<Object> read_objects(const Element& group, const Palette& palette) {
        std::vector<Object> objects;
        for (const Element& child : group.children) {
            if (child.tag == "object") objects.push_back(read_object(child, palette));
        }
        return objects;
    }

    // `block` is a layer or a chunk.
    void read_block(const Element& block, const Element& format, const Palette& palette, Layer& layer) {
        const int64_t left = block.whole("x", 0, cell_range);
        const int64_t top = block.whole("y", 0, cell_range);
        const int64_t width = block.whole("width", 0, {0, cell_range.max});
        const int64_t count = width * block.whole("height", 0, {0, cell_range.max});
        cells_.spend(count, block);
        const Element* data = block.child("data");
        const std::vector<uint32_t> gids = read_gids(data ? *data : block, format, count);
        for (int64_t at = 0; at < count; ++at) {
            const TileUse look = look_up(gids[at], palette);
            if (!look.tile) continue;
            tiles_.spend(1, block);
            layer.cells.push_back({static_cast<int>(left + at % width), static_cast<int>(top + at / width), look});
        }
    }

    // XML has the format and the chunks in the layer's data, and JSON in the layer itself.
    void read_cells(const Element& element, const Palette& palette, Layer& layer) {
        const Element* data = element.child("data");
        const Element& format = data && data->find("encoding") ? *data : element;
        const Element& holder = data ? *data : element;
        for (const Element& chunk : holder.children) {
            if (chunk.tag == "chunk") read_block(chunk, format, palette, layer);
        }
        const bool is_blank_and_infinite = !map_.size_px && holder.content.empty() && holder.children.empty();
        if (data && !holder.child("chunk") && !is_blank_and_infinite) read_block(element, format, palette, layer);
    }

    void read_layers(const Element& parent, const Layer& inherited, const Palette& palette) {
        for (const Element& element : parent.children) {
            const std::string& tag = element.tag;
            if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
            layers_.spend(1, element);
            copies_.spend(bytes_in(inherited.marks), element);
            for (const std::string& name : inherited.groups) copies_.spend(name.size(), element);
            Layer layer = inherited;
            read_marks(element, layer.marks);
            layer.offset_px += read_pair(element, "offsetx", "offsety", {});
            layer.has_parallax |= read_pair(element, "parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1};
            layer.is_hidden |= read_is_hidden(element, false);
            if (tag == "group") {
                layer.groups.insert(layer.groups.begin(), std::exchange(layer.marks.name, {}));
                read_layers(element, layer, palette);
                continue;
            }
            layer.is_picture = tag == "imagelayer";
            if (tag == "layer") read_cells(element, palette, layer);
            if (tag == "objectgroup") layer.objects = read_objects(element, palette);
            map_.layers.push_back(std::move(layer));
        }
    }

    MapFiles& files_;
    Diagnostics& diagnostics_;
    Map map_;
    const Tileset* unknown_ = nullptr;

    std::map<std::pair<std::string, std::string>, std::optional<fs::path>> located_;
    std::map<fs::path, const Tileset*> tilesets_;
    std::map<fs::path, Object> templates_;
    std::set<fs::path> open_files_;

    Allowance cells_{most_cells, "cells"};
    Allowance tiles_{most_tiles, "tiles"};
    Allowance objects_{most_objects, "objects"};
    Allowance layers_{most_layers, "layers"};
    Allowance links_{most_links, "linked files"};
    Allowance linked_bytes_{most_linked_bytes, "bytes of linked files"};
    Allowance copies_{most_copied_bytes, "bytes copied from templates, tiles and groups"};
};

}  // namespace

Map read_map(const fs::path& file, MapFiles& files, Diagnostics& diagnostics) {
    const SourceText source = files.read(file);
    return MapReader(files, diagnostics).read(parse_file(source, "map"));
}

}  // namespace fox::tiled
