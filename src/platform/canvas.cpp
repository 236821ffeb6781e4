#include "platform/canvas.hpp"

#include "platform/brush.hpp"
#include "platform/lettering.hpp"
#include "platform/tile_cache.hpp"

namespace fox {

class Canvas::Inner {
public:
    void play(cairo_t* pen, const DrawList& list) {
        for (const Draw& draw : list.draws) std::visit([&](const auto& one) { play(pen, one); }, draw);
    }

    Pictures pictures;
    Lettering lettering;
    TileCache tiles;
    Bitmap frame;

private:
    void play(cairo_t* pen, const SpriteDraw& draw) { brush(pen, pictures, draw); }
    void play(cairo_t* pen, const PatternDraw& draw) { brush(pen, pictures, draw); }
    static void play(cairo_t* pen, const ShadeDraw& draw) { brush(pen, draw); }
    static void play(cairo_t* pen, const ShapeDraw& draw) { brush(pen, draw); }
    void play(cairo_t* pen, const TextDraw& draw) { lettering.draw(pen, draw); }
    void play(cairo_t* pen, const TileDraw& draw) {
        tiles.draw(pen, draw, [this](cairo_t* tile_pen, const DrawList& list) { play(tile_pen, list); });
    }
};

Canvas::Canvas() : inner_(std::make_unique<Inner>()) {}
Canvas::~Canvas() = default;

bool Canvas::load_font(const std::string& file, Diagnostics& diagnostics) {
    return inner_->lettering.load(file, diagnostics);
}

bool Canvas::load_art(const Art& art, Diagnostics& diagnostics) {
    return inner_->pictures.load(art, diagnostics);
}

PixelView Canvas::paint(const DrawList& list, int width, int height) {
    Bitmap& frame = inner_->frame;
    if (!frame || size_of(frame.get()) != Vec2{1.0 * width, 1.0 * height})
        frame = new_bitmap(width, height, CAIRO_FORMAT_RGB24);
    inner_->play(Pen(cairo_create(frame.get())).get(), list);
    inner_->tiles.end_frame();
    inner_->lettering.forget_unused();
    return {pixels_of(frame.get()), width, height};
}

std::string Canvas::png() const {
    std::string bytes;
    const auto append = [](void* to, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(to)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(inner_->frame.get(), append, &bytes);
    return bytes;
}

}  // namespace fox
