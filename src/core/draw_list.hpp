#pragma once

#include <algorithm>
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
// Neighbouring tiles share one row or column of pixels, so that stretched tiles are filtered with no seam between them.
inline constexpr int tile_step_px = tile_px - 1;

// A rectangle of whole pixels. It leaves out its right column and its bottom row.
struct PixelRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool empty() const { return left >= right || top >= bottom; }
    PixelRect intersection(const PixelRect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

// A square of scenery that never changes. It is painted when its key is first seen, and copied from a cache after that.
struct SceneryTile {
    uint64_t key;
    Vec2 corner;     // The tile's top left corner is here on the screen.
    double stretch;  // Each of its pixels is this many screen pixels wide.
    PixelRect area;  // The screen pixels that this tile is to fill.
    std::function<DrawList()> paint;
};

// Draws a layer of scenery. Tiles that are off the screen are painted in advance when there is time to spare.
struct SceneryDraw {
    std::vector<SceneryTile> tiles;
    // During a zoom, this is the same picture at another scale. It is drawn instead while many of `tiles` are still
    // unpainted, so that no frame has to paint them all.
    std::vector<SceneryTile> spare_tiles;
    bool spare_is_next = false;  // Whether the zoom is heading for the spare scale, which is then painted in advance.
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
    std::variant<SpriteDraw, PatternDraw, ShadeDraw, ShapeDraw, TextDraw, SceneryDraw, ClippedDraw, MeshDraw>;

// The commands that make up a picture, in order from back to front.
struct DrawList {
    std::vector<DrawCommand> draws;

    template <class T>
    void add(T draw) {
        draws.emplace_back(std::move(draw));
    }
};

}  // namespace fox
