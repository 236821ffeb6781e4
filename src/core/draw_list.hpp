#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/art/sprite.hpp"
#include "core/math/polyline.hpp"
#include "core/math/transform.hpp"

// The drawing commands that the `view` layer gives to the `platform` layer. Positions are in pixels, with y down.
namespace fox {

struct DrawList;

// Draws one sprite.
struct SpriteDraw {
    const Sprite* sprite;
    Transform transform;  // Maps the sprite's metres to pixels.
    double opacity = 1;
};

// Fills a region by repeating a sprite, or by extending its edge pixels.
struct PatternDraw {
    enum class WrapMode { repeat, continue_edge };

    const Sprite* sprite;
    Transform transform;
    std::vector<Polyline> region;  // The outlines are filled by the even-odd rule.
    WrapMode wrap_mode = WrapMode::repeat;
    bool hard_edged = false;       // Turns off antialiasing, so that adjacent regions leave no seam.
    bool only_over_paint = false;  // Leaves transparent pixels of the destination untouched.
};

// Blends a colour over what is already painted. The amounts form a coarse grid that starts at the origin.
struct ShadeDraw {
    Colour colour;
    int cell_px;
    int columns;
    std::vector<uint8_t> amounts;
    Polyline region;  // An empty region means everywhere.
};

// Draws a line or a polygon.
struct ShapeDraw {
    Polyline points;
    LineEnds ends = LineEnds::open;
    Colour stroke = transparent;
    double width_px = 1;
    Colour fill = transparent;
    bool only_over_paint = false;
};

// Draws text. Its lengths are in metres when it is given to a Painter, and in pixels once it is in a DrawList.
struct TextDraw {
    std::string text;
    Vec2 at;
    double size = 16;
    Vec2 pivot;  // The point of the text that is put at `at`: (0, 0) is its top left, (1, 1) its bottom right.
    Colour colour;
    Colour outline = transparent;
    Colour panel = transparent;  // The colour of a rounded panel behind the text. The panel is kept on screen.
    Colour panel_rim = transparent;
    double wrap_width = 0;
    bool is_one_line = false;  // Text that is too wide is shrunk or cut short instead of wrapped.
    double opacity = 1;
};

inline constexpr int tile_px = 256;

// Draws a square of scenery that never changes. It is painted when its key is first seen, and copied from a cache after
// that. A tile that is off the screen is painted in advance when there is time to spare.
struct SceneryTileDraw {
    uint64_t key;
    int x_px;
    int y_px;
    std::function<DrawList()> paint;
};

// Draws another list, clipped to a rectangle. That list must not contain tiles.
struct ClippedDraw {
    Bounds clip;
    std::shared_ptr<const DrawList> list;
};

// Draws coloured, textured triangles, which is the form in which Dear ImGui gives its panels.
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

using DrawCommand =
    std::variant<SpriteDraw, PatternDraw, ShadeDraw, ShapeDraw, TextDraw, SceneryTileDraw, ClippedDraw, MeshDraw>;

// The commands that make up a picture, in order from back to front.
struct DrawList {
    std::vector<DrawCommand> draws;

    template <class T>
    void add(T draw) {
        draws.emplace_back(std::move(draw));
    }
};

}  // namespace fox
