#include "tiled/read/map_reader.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/io/file_io.hpp"
#include "tiled/read/part_readers.hpp"
#include "tiled/read/tiled_map.hpp"

namespace fox::tiled {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_cells = 16'000'000;
constexpr size_t most_tiles = 2'000'000;
constexpr size_t most_objects = 200'000;
constexpr size_t most_layers = 1000;
constexpr size_t most_links = 1000;
constexpr size_t max_link_depth = 8;
constexpr size_t most_linked_bytes = 2 * largest_file_bytes;
constexpr NumberRange cell_range{-1e7, 1e7};

// The tilesets of a map or a template, by the gid of their first tile.
using TilesetsByGid = std::map<int64_t, const Tileset*>;

// Counts the use of one resource, and throws an ImportError when the count passes a limit.
class LimitCounter {
public:
    LimitCounter(size_t limit, std::string_view noun) : limit_(limit), noun_(noun) {}

    void add(size_t amount, const TiledXmlElement& on) {
        count_ += amount;
        if (count_ > limit_) on.fail(fmt::format("the map is too large: it passes {} {} here", limit_, noun_));
    }

private:
    size_t limit_;
    std::string_view noun_;
    size_t count_ = 0;
};

// Builds a TiledMap from a map's root element, loading each linked file once.
class MapReader {
public:
    MapReader(TiledFileReader& files, Diagnostics& diagnostics) : files_(files), diagnostics_(diagnostics) {}

    TiledMap read(const TiledXmlElement& root) {
        read_grid(root);
        read_metadata(root, map_.metadata);
        read_layers(root, {}, read_tilesets(root));
        return std::move(map_);
    }

private:
    void read_grid(const TiledXmlElement& root) {
        if (!root.find("tilewidth") || !root.find("tileheight"))
            root.fail(R"(this is not a Tiled map: it has no "tilewidth" and "tileheight")");
        const std::string orientation = root.text("orientation", "orthogonal");
        if (orientation != "orthogonal") {
            root.fail(fmt::format("this map is {}; only an orthogonal map can be a side view", in_quotes(orientation)),
                      "orientation");
        }
        map_.tile_px = read_pair(root, "tilewidth", "tileheight", {}, tile_range_px);
        const Vec2 cells = read_pair(root, "width", "height", {}, {0, cell_range.max});
        if (!root.flag("infinite") && cells.x * cells.y > 0)
            map_.size_px = Vec2{cells.x * map_.tile_px.x, cells.y * map_.tile_px.y};
        fallback_tileset_ = store_tileset({.default_tile = {.size_px = map_.tile_px}});
    }

    const Tileset* store_tileset(Tileset tileset) {
        return map_.tilesets.emplace_back(std::make_shared<Tileset>(std::move(tileset))).get();
    }

    std::optional<fs::path> locate(const TiledXmlElement& element, std::string_view key, std::string_view if_missing) {
        const std::string link = element.text(key);
        const auto [entry, is_new] = located_.try_emplace({element.source->file(), link});
        if (!is_new) return entry->second;
        links_.add(1, element);
        entry->second = files_.find(element.source->file(), link);
        if (!entry->second) {
            element.source->report(diagnostics_, Severity::warning, element.find(key)->offset,
                                   fmt::format("cannot find {}, so {}", in_quotes(link), if_missing));
        }
        return entry->second;
    }

    template <class Read>
    auto read_linked(const TiledXmlElement& link, const fs::path& file, std::string_view tag, const Read& read) {
        if (open_files_.size() == max_link_depth)
            link.fail(fmt::format("tilesets and templates name each other more than {} deep", max_link_depth));
        if (!open_files_.insert(file).second)
            link.fail(fmt::format("the {} {} leads back to itself", tag, in_quotes(file.filename().string())));
        const SourceText source = files_.read(file);
        linked_bytes_.add(source.text().size(), link);
        auto result = read(parse_file(source, tag));
        open_files_.erase(file);
        return result;
    }

    TilesetsByGid read_tilesets(const TiledXmlElement& owner) {
        TilesetsByGid tilesets;
        for (const TiledXmlElement& child : owner.children) {
            if (child.tag == "tileset") tilesets[child.integer("firstgid", 1, id_range)] = read_tileset(child);
        }
        return tilesets;
    }

    const Tileset* read_tileset(const TiledXmlElement& element) {
        if (!element.find("source")) return store_tileset(read_tiles(element));
        const auto file = locate(element, "source", "its tiles are taken as plain squares");
        if (!file) return fallback_tileset_;
        if (!tilesets_.contains(*file)) {
            tilesets_[*file] =
                read_linked(element, *file, "tileset", [&](const TiledXmlElement& root) { return read_tileset(root); });
        }
        return tilesets_[*file];
    }

    Tileset read_tiles(const TiledXmlElement& element) {
        Tileset tileset{read_default_tile(element, map_.tile_px)};
        read_metadata(element, tileset.metadata);
        for (const TiledXmlElement& child : element.children) {
            if (child.tag != "tile") continue;
            Tile& tile =
                tileset.tiles.try_emplace(child.integer("id", 0, id_range), tileset.default_tile).first->second;
            read_metadata(child, tile.metadata);
            if (const TiledXmlElement* image = child.child("image")) {
                tile.image_name = stem_of(image->text("source"));
                const Vec2 whole_px = read_pair(*image, "width", "height", tile.size_px);
                const Vec2 size_px = read_pair(child, "width", "height", whole_px);
                if (size_px.x >= 1 && size_px.y >= 1) tile.size_px = size_px;
            }
            if (const TiledXmlElement* shapes = child.child("objectgroup")) tile.shapes = read_objects(*shapes, {});
        }
        return tileset;
    }

    TileRef tile_for_gid(uint32_t gid, const TilesetsByGid& tilesets) const {
        const int64_t number = gid & 0x0fff'ffffU;
        if (number == 0) return {};
        TileRef tile_ref{&fallback_tileset_->default_tile, (gid & 0x8000'0000U) != 0, (gid & 0x4000'0000U) != 0,
                         (gid & 0x2000'0000U) != 0};
        const auto after = tilesets.upper_bound(number);
        if (after == tilesets.begin()) return tile_ref;
        const auto& [first, tileset] = *std::prev(after);
        const auto described = tileset->tiles.find(number - first);
        tile_ref.tile = described == tileset->tiles.end() ? &tileset->default_tile : &described->second;
        return tile_ref;
    }

    TiledObject copy_of_template(const TiledXmlElement& instance) {
        const auto file = locate(instance, "template", "its objects are known by that name alone");
        if (!file) return {.metadata = {.name = stem_of(instance.text("template"))}};
        if (!templates_.contains(*file)) {
            templates_[*file] = read_linked(instance, *file, "template", [&](const TiledXmlElement& root) {
                if (!root.child("object")) root.fail("this template holds no object");
                TiledObject object = read_object(*root.child("object"), read_tilesets(root));
                if (object.metadata.name.empty()) object.metadata.name = file->stem().string();
                return object;
            });
        }
        const TiledObject& original = templates_[*file];
        copies_.add(metadata_bytes(original.metadata) + original.text.size() + original.points_px.size() * sizeof(Vec2),
                    instance);
        return original;
    }

    TiledObject read_object(const TiledXmlElement& element, const TilesetsByGid& tilesets) {
        objects_.add(1, element);
        TiledObject object = element.find("template") ? copy_of_template(element) : TiledObject{};
        object.id = element.integer("id", 0, id_range);
        read_metadata(element, object.metadata);
        read_geometry(element, object);
        object.is_hidden = read_is_hidden(element, object.is_hidden);
        if (element.find("gid"))
            object.tile_ref =
                tile_for_gid(static_cast<uint32_t>(element.integer("gid", 0, {INT32_MIN, UINT32_MAX})), tilesets);
        if (object.tile_ref.tile && object.size_px == Vec2{}) object.size_px = object.tile_ref.tile->size_px;
        if (object.tile_ref.tile) copies_.add(metadata_bytes(object.tile_ref.tile->metadata), element);
        return object;
    }

    std::vector<TiledObject> read_objects(const TiledXmlElement& group, const TilesetsByGid& tilesets) {
        std::vector<TiledObject> objects;
        for (const TiledXmlElement& child : group.children) {
            if (child.tag == "object") objects.push_back(read_object(child, tilesets));
        }
        return objects;
    }

    // `block` is a layer or a chunk.
    void read_block(const TiledXmlElement& block, const TiledXmlElement& format, const TilesetsByGid& tilesets,
                    MapLayer& layer) {
        const int64_t left = block.integer("x", 0, cell_range);
        const int64_t top = block.integer("y", 0, cell_range);
        const int64_t width = block.integer("width", 0, {0, cell_range.max});
        const int64_t count = width * block.integer("height", 0, {0, cell_range.max});
        cells_.add(count, block);
        const TiledXmlElement* data = block.child("data");
        const std::vector<uint32_t> gids = read_gids(data ? *data : block, format, count);
        for (int64_t at = 0; at < count; ++at) {
            const TileRef tile_ref = tile_for_gid(gids[at], tilesets);
            if (!tile_ref.tile) continue;
            tiles_.add(1, block);
            layer.cells.push_back({static_cast<int>(left + at % width), static_cast<int>(top + at / width), tile_ref});
        }
    }

    // XML has the format and the chunks in the layer's data, and JSON in the layer itself.
    void read_cells(const TiledXmlElement& element, const TilesetsByGid& tilesets, MapLayer& layer) {
        const TiledXmlElement* data = element.child("data");
        const TiledXmlElement& format = data && data->find("encoding") ? *data : element;
        const TiledXmlElement& holder = data ? *data : element;
        for (const TiledXmlElement& chunk : holder.children) {
            if (chunk.tag == "chunk") read_block(chunk, format, tilesets, layer);
        }
        const bool is_blank_and_infinite = !map_.size_px && holder.content.empty() && holder.children.empty();
        if (data && !holder.child("chunk") && !is_blank_and_infinite) read_block(element, format, tilesets, layer);
    }

    void read_layers(const TiledXmlElement& parent, const MapLayer& inherited, const TilesetsByGid& tilesets) {
        for (const TiledXmlElement& element : parent.children) {
            const std::string& tag = element.tag;
            if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
            layers_.add(1, element);
            copies_.add(metadata_bytes(inherited.metadata), element);
            for (const std::string& name : inherited.groups) copies_.add(name.size(), element);
            MapLayer layer = inherited;
            read_metadata(element, layer.metadata);
            layer.offset_px += read_pair(element, "offsetx", "offsety", {});
            layer.has_parallax |= read_pair(element, "parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1};
            layer.is_hidden |= read_is_hidden(element, false);
            if (tag == "group") {
                layer.groups.insert(layer.groups.begin(), std::exchange(layer.metadata.name, {}));
                read_layers(element, layer, tilesets);
                continue;
            }
            layer.is_image_layer = tag == "imagelayer";
            if (tag == "layer") read_cells(element, tilesets, layer);
            if (tag == "objectgroup") layer.objects = read_objects(element, tilesets);
            map_.layers.push_back(std::move(layer));
        }
    }

    TiledFileReader& files_;
    Diagnostics& diagnostics_;
    TiledMap map_;
    const Tileset* fallback_tileset_ = nullptr;

    std::map<std::pair<std::string, std::string>, std::optional<fs::path>> located_;
    std::map<fs::path, const Tileset*> tilesets_;
    std::map<fs::path, TiledObject> templates_;
    std::set<fs::path> open_files_;

    LimitCounter cells_{most_cells, "cells"};
    LimitCounter tiles_{most_tiles, "tiles"};
    LimitCounter objects_{most_objects, "objects"};
    LimitCounter layers_{most_layers, "layers"};
    LimitCounter links_{most_links, "linked files"};
    LimitCounter linked_bytes_{most_linked_bytes, "bytes of linked files"};
    LimitCounter copies_{most_copied_bytes, "bytes copied from templates, tiles and groups"};
};

}  // namespace

TiledMap read_map(const fs::path& file, TiledFileReader& files, Diagnostics& diagnostics) {
    const SourceText source = files.read(file);
    return MapReader(files, diagnostics).read(parse_file(source, "map"));
}

}  // namespace fox::tiled
