#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/polyline.hpp"

// A Tiled map, whichever format and version it came in. Lengths are in pixels, and y is down.
namespace fox::tiled {

struct Property {
    std::string name;
    std::string value;
    bool is_reference = false;  // The value is the id of an object.
};

// All that an author can write on a thing to say what it is.
struct Marks {
    std::string type;
    std::string name;
    std::vector<Property> properties;  // Each item of a list is a property with the name of the list.
};

struct Tile;

// A tile as a cell or an object shows it.
struct TileUse {
    const Tile* tile = nullptr;
    bool flips_x = false;
    bool flips_y = false;
    bool swaps_axes = false;  // Before the flips.
};

struct Object {
    enum class Form { rectangle, ellipse, capsule, point, polygon, polyline, text };

    int64_t id = 0;
    Marks marks;
    Form form = Form::rectangle;
    Vec2 at_px;
    Vec2 size_px;
    double rotation_deg = 0;  // Clockwise, about at_px.
    Polyline points_px;       // From at_px.
    std::string text;
    TileUse look;
    bool is_hidden = false;
};

struct Tile {
    Marks marks;
    std::string picture;  // The name of its own file, without folder or ending.
    std::string tileset_name;
    Vec2 size_px;
    Vec2 offset_px;
    Vec2 anchor{0, 1};  // Where an object's position is in it, as fractions from the top left.
    bool fits_grid = false;
    std::vector<Object> shapes;
};

struct Tileset {
    Tile plain;  // Stands for each tile that is not described.
    std::map<int64_t, Tile> tiles;
    Marks marks;
};

struct Cell {
    int column;
    int row;
    TileUse look;
};

// Groups are flattened: a layer has their offsets and properties, and is hidden if one of them is.
struct Layer {
    Marks marks;
    std::vector<std::string> groups;  // The innermost first.
    Vec2 offset_px;
    bool has_parallax = false;
    bool is_picture = false;
    bool is_hidden = false;
    std::vector<Cell> cells;  // Only those that hold a tile.
    std::vector<Object> objects;
};

struct Map {
    Marks marks;
    Vec2 tile_px;
    std::optional<Vec2> size_px;  // An infinite map has none.
    std::vector<Layer> layers;
    std::vector<std::shared_ptr<const Tileset>> tilesets;  // What each TileUse points into.
};

}  // namespace fox::tiled
