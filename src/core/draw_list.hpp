#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/polyline.hpp"
#include "core/sprite.hpp"
#include "core/transform.hpp"

// What `view` asks `platform` to paint, back to front. Positions are in pixels, y down.
namespace fox {

struct DrawList;

struct SpriteDraw {
    const Sprite* sprite;
    Transform place;  // From the sprite's metres.
    double opacity = 1;
};

// A sprite laid without end over a region.
struct PatternDraw {
    enum class Beyond { repeat, continue_edge };

    const Sprite* sprite;
    Transform place;
    std::vector<Polyline> region;  // Even-odd.
    Beyond beyond = Beyond::repeat;
    bool hard_edged = false;  // Regions that abut then leave no seam.
    bool only_over_paint = false;
};

// Blends a colour over what is already painted, by amounts given on a coarse grid from the origin.
struct ShadeDraw {
    Colour colour;
    int cell_px;
    int columns;
    std::vector<uint8_t> amounts;
    Polyline region;  // Empty for everywhere.
};

struct ShapeDraw {
    Polyline points;
    Ends ends = Ends::open;
    Colour stroke = transparent;
    double width_px = 1;
    Colour fill = transparent;
    bool only_over_paint = false;
};

// Its lengths are pixels in a list, and metres when it is handed to a Painter.
struct TextDraw {
    std::string text;
    Vec2 at;
    double size = 16;
    Vec2 pivot;  // The point of the text that is put at `at`: (0, 0) is its top left, (1, 1) its bottom right.
    Colour colour;
    Colour outline = transparent;
    Colour panel = transparent;  // A rounded plate behind the text, kept on screen.
    Colour panel_rim = transparent;
    double wrap_width = 0;
    bool is_one_line = false;  // It is then shrunk or cut short, not wrapped.
    double opacity = 1;
};

inline constexpr int tile_px = 256;

// A square of scenery that never changes: painted when its key is first seen, and copied after that.
// One that is off the screen is painted ahead of need, when there is time.
struct TileDraw {
    uint64_t key;
    int x_px;
    int y_px;
    std::function<DrawList()> paint;
};

// Another list, with no tiles in it, cut off at a rectangle.
struct GroupDraw {
    Bounds clip;
    std::shared_ptr<const DrawList> list;
};

// Coloured triangles over a texture, as a toolkit for panels makes them.
struct MeshDraw {
    struct Texture {
        int width;
        int height;
        std::vector<uint8_t> rgba;
    };
    struct Vertex {
        std::array<float, 2> at;
        std::array<float, 2> uv;
        std::array<uint8_t, 4> rgba;
    };
    struct Batch {
        Bounds clip;
        std::vector<Vertex> triangles;
    };

    std::shared_ptr<const Texture> texture;
    std::vector<Batch> batches;
    Bounds bounds;
};

using Draw = std::variant<SpriteDraw, PatternDraw, ShadeDraw, ShapeDraw, TextDraw, TileDraw, GroupDraw, MeshDraw>;

struct DrawList {
    std::vector<Draw> draws;

    template <class T>
    void add(T draw) {
        draws.emplace_back(std::move(draw));
    }
};

}  // namespace fox
