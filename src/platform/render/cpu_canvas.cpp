#include "platform/render/cpu_canvas.hpp"

#include "platform/render/render_cache.hpp"

namespace fox {
namespace {

void copy_tile(cairo_t* cairo, const SceneryTileBlit& tile) {
    cairo_set_source_surface(cairo, tile.bitmap, tile.corner.x, tile.corner.y);
    if (tile.stretch != 1) {
        const double shrink = 1 / tile.stretch;
        const cairo_matrix_t to_bitmap{shrink, 0, 0, shrink, -tile.corner.x * shrink, -tile.corner.y * shrink};
        cairo_pattern_t* source = cairo_get_source(cairo);
        cairo_pattern_set_matrix(source, &to_bitmap);
        cairo_pattern_set_filter(source, CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(source, CAIRO_EXTEND_PAD);
    }
    const auto copy_rows = [&](int from, int to, cairo_operator_t how) {
        if (from >= to) return;
        cairo_set_operator(cairo, how);
        cairo_rectangle(cairo, tile.area.left, from, tile.area.right - tile.area.left, to - from);
        cairo_fill(cairo);
    };
    copy_rows(tile.area.top, tile.opaque_from, CAIRO_OPERATOR_OVER);
    copy_rows(tile.opaque_from, tile.area.bottom, CAIRO_OPERATOR_SOURCE);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
}

}  // namespace

std::string PixelView::png() const {
    const Bitmap bitmap = new_bitmap(width, height, CAIRO_FORMAT_RGB24);
    std::copy(pixels.begin(), pixels.end(), pixels_of(bitmap.get()).begin());
    cairo_surface_mark_dirty(bitmap.get());
    std::string bytes;
    const auto append = [](void* to, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(to)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(bitmap.get(), append, &bytes);
    return bytes;
}

CpuCanvas::CpuCanvas() : cache_(std::make_unique<RenderCache>()) {}
CpuCanvas::~CpuCanvas() = default;

bool CpuCanvas::load_font(const std::filesystem::path& file, Diagnostics& diagnostics) {
    return cache().text_renderer.load(file.string(), diagnostics);
}

bool CpuCanvas::load_sprites(std::span<const Sprite* const> sprites, Diagnostics& diagnostics) {
    return cache().sprites.load(sprites, diagnostics);
}

void CpuCanvas::paint_ahead(const DrawList& list) {
    cache().paint_ahead(list);
}

bool CpuCanvas::has_every_sprite() {
    if (cache_->sprites.take_missing_picture()) cache_->tiles = {};
    return cache_->sprites.finish_downloads();
}

PixelView CpuCanvas::paint(const DrawList& list, int width, int height) {
    frame_.resize(static_cast<size_t>(width) * height);
    paint_into(reinterpret_cast<unsigned char*>(frame_.data()), 4 * width, list, width, height);
    return {frame_, width, height};
}

void CpuCanvas::paint_into(unsigned char* pixels, int row_bytes, const DrawList& list, int width, int height) {
    const Bitmap frame(cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, width, height, row_bytes));
    const std::vector<SceneryBlits> layers = cache().begin_frame(list, width, height);
    auto layer = layers.begin();
    const CairoContext cairo(cairo_create(frame.get()));
    for (const DrawCommand& draw : list.draws) {
        if (std::holds_alternative<SceneryDraw>(draw)) {
            for (const SceneryTileBlit& tile : *layer++) copy_tile(cairo.get(), tile);
        } else {
            cache().paint(cairo.get(), draw);
        }
    }
}

}  // namespace fox
