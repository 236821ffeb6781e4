#include "platform/studio.hpp"

#include "platform/brush.hpp"

namespace fox {

std::vector<TileCopy> Studio::begin_frame(const DrawList& list, int width, int height) {
    lettering.begin_frame({1.0 * width, 1.0 * height});
    meshes.begin_frame();
    return tiles.prepare(list, width, height, tile_painter());
}

void Studio::paint_ahead(const DrawList& list) {
    tiles.paint_ahead(list, tile_painter());
}

TileCache::Paint Studio::tile_painter() {
    return [this](cairo_t* pen, const DrawList& tile) {
        for (const Draw& draw : tile.draws) paint(pen, draw);
    };
}

void Studio::paint(cairo_t* pen, const Draw& draw) {
    if (const auto* sprite = std::get_if<SpriteDraw>(&draw)) brush(pen, pictures, *sprite);
    if (const auto* pattern = std::get_if<PatternDraw>(&draw)) brush(pen, pictures, *pattern);
    if (const auto* shade = std::get_if<ShadeDraw>(&draw)) brush(pen, *shade);
    if (const auto* shape = std::get_if<ShapeDraw>(&draw)) brush(pen, *shape);
    if (const auto* text = std::get_if<TextDraw>(&draw)) lettering.draw(pen, *text);
    if (const auto* mesh = std::get_if<MeshDraw>(&draw)) meshes.draw(pen, *mesh);
    if (const auto* group = std::get_if<GroupDraw>(&draw)) {
        cairo_save(pen);
        cairo_rectangle(pen, group->clip.min.x, group->clip.min.y, group->clip.size().x, group->clip.size().y);
        cairo_clip(pen);
        for (const Draw& inner : group->list->draws) paint(pen, inner);
        cairo_restore(pen);
    }
}

}  // namespace fox
