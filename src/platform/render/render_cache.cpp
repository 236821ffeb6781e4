#include "platform/render/render_cache.hpp"

#include "platform/render/cairo_drawing.hpp"

namespace fox {

std::vector<SceneryBlits> RenderCache::begin_frame(const DrawList& list, int width, int height) {
    text_renderer.begin_frame({1.0 * width, 1.0 * height});
    meshes.begin_frame();
    return tiles.prepare(list, width, height, tile_painter());
}

void RenderCache::paint_ahead(const DrawList& list) {
    tiles.paint_ahead(list, tile_painter());
}

SceneryTileCache::Paint RenderCache::tile_painter() {
    return [this](cairo_t* cairo, const DrawList& tile) {
        for (const DrawCommand& draw : tile.draws) paint(cairo, draw);
    };
}

void RenderCache::paint(cairo_t* cairo, const DrawCommand& draw) {
    if (const auto* sprite = std::get_if<SpriteDraw>(&draw)) draw_with_cairo(cairo, sprites, *sprite);
    if (const auto* pattern = std::get_if<PatternDraw>(&draw)) draw_with_cairo(cairo, sprites, *pattern);
    if (const auto* shade = std::get_if<ShadeDraw>(&draw)) draw_with_cairo(cairo, *shade);
    if (const auto* shape = std::get_if<ShapeDraw>(&draw)) draw_with_cairo(cairo, *shape);
    if (const auto* text = std::get_if<TextDraw>(&draw)) text_renderer.draw(cairo, *text);
    if (const auto* mesh = std::get_if<MeshDraw>(&draw)) meshes.draw(cairo, *mesh);
    if (const auto* group = std::get_if<ClippedDraw>(&draw)) {
        cairo_save(cairo);
        cairo_rectangle(cairo, group->clip.min.x, group->clip.min.y, group->clip.size().x, group->clip.size().y);
        cairo_clip(cairo);
        for (const DrawCommand& inner : group->list->draws) paint(cairo, inner);
        cairo_restore(cairo);
    }
}

}  // namespace fox
