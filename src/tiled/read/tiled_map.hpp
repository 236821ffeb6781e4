#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/math/polyline.hpp"

// These types hold a Tiled map, whichever format and version it came in. Lengths are in pixels, and y points down.
namespace fox::tiled {

// A custom property, with its value as text.
struct TiledProperty {
    std::string name;
    std::string value;
    bool is_reference = false;  // The value is the id of an object.
};

// All that an author can write on a map, layer, tile or object to say what it is.
struct TiledAttributes {
    std::string type;
    std::string name;
    std::vector<TiledProperty> properties;  // Each item of a list is a property with the name of the list.
};

struct Tile;

// A reference to a tile from a cell or a map object, with the flips that it is drawn with.
struct TileRef {
    const Tile* tile = nullptr;
    bool flips_x = false;
    bool flips_y = false;
    bool swaps_axes = false;  // This is applied before the flips.
};

// An entry of an object layer, or one of a tile's collision shapes.
struct TiledObject {
    enum class Form { rectangle, ellipse, capsule, point, polygon, polyline, text };

    int64_t id = 0;
    TiledAttributes metadata;
    Form form = Form::rectangle;
    Vec2 at_px;
    Vec2 size_px;
    double rotation_deg = 0;  // The rotation is clockwise, about at_px.
    Polyline points_px;       // A polygon's or polyline's points, relative to at_px.
    std::string text;
    TileRef tile_ref;
    bool is_hidden = false;
};

// A tile of a tileset.
struct Tile {
    TiledAttributes metadata;
    std::string image_name;  // The name of the tile's own image file, without folder or extension.
    std::string tileset_name;
    Vec2 size_px;
    Vec2 offset_px;
    Vec2 anchor{0, 1};  // Where a map object's position lies in the tile, as fractions from the top left.
    bool fits_grid = false;
    std::vector<TiledObject> shapes;
};

// A set of tiles, by their ids within the set.
struct Tileset {
    Tile default_tile;  // Stands for each tile that the tileset does not describe.
    std::map<int64_t, Tile> tiles;
    TiledAttributes metadata;
};

// A cell of a tile layer that holds a tile.
struct TileCell {
    int column;
    int row;
    TileRef tile_ref;
};

// A tile, object or image layer. Tiled's layer groups are flattened: a layer includes the offsets and properties of its
// groups, and is hidden if one of them is.
struct MapLayer {
    TiledAttributes metadata;
    std::vector<std::string> groups;  // The names of the enclosing groups, innermost first.
    Vec2 offset_px;
    bool has_parallax = false;
    bool is_image_layer = false;
    bool is_hidden = false;
    std::vector<TileCell> cells;  // Empty cells are left out.
    std::vector<TiledObject> objects;
};

// A whole map, with its templates and external tilesets already loaded.
struct TiledMap {
    TiledAttributes metadata;
    Vec2 tile_px;
    std::optional<Vec2> size_px;  // An infinite map has no size.
    std::vector<MapLayer> layers;
    std::vector<std::shared_ptr<const Tileset>> tilesets;  // These own the tiles that each TileRef points to.
};

// Objects and layers inherit metadata from templates, tiles and groups by copying it. A small file can ask for a great
// many copies, so their total size is limited.
inline constexpr size_t most_copied_bytes = 200'000'000;

size_t metadata_bytes(const TiledAttributes& metadata);

// Returns the inherited properties that are not replaced by one of the same name in `own`.
std::vector<TiledProperty> not_overridden(std::vector<TiledProperty> inherited, const std::vector<TiledProperty>& own);

// Returns `own`, with the inherited type, name and properties wherever it sets none.
TiledAttributes inherit_metadata(TiledAttributes own, const TiledAttributes& inherited);

// Returns a map object's metadata as Tiled shows it: with the class and properties of its tile, unless it sets its own.
TiledAttributes metadata_with_tile(const TiledObject& object);

}  // namespace fox::tiled
