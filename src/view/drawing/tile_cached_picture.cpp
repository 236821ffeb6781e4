#include "view/drawing/tile_cached_picture.hpp"

#include <bit>

#include "core/math/random.hpp"

namespace fox {

uint64_t fresh_identity() {
    static uint64_t last_identity = 0;
    return ++last_identity;
}

void add_picture(DrawList& list, const Viewport& view, const Sprite& sprite, Vec2 at) {
    const Vec2 anchor_px = view.to_screen()(at);
    const Bounds covered = view.to_screen()(sprite.bounds().moved(at)).grown(1);
    const Bounds screen{{}, view.size_px()};
    const auto paint = [&sprite](const Painter& tile, const Bounds&) { tile.sprite(sprite, Vec2{}); };
    if (covered.overlaps(screen))
        add_tiles(
            list,
            {sprite.cache_key, view.pixels_per_metre(), {std::round(anchor_px.x), std::round(anchor_px.y)}, paint},
            covered.intersection(screen));
}

void add_tiles(DrawList& list, const TileCachedPicture& layer, const Bounds& screen_px) {
    const Bounds area = screen_px.moved(-layer.origin_px);
    const auto first = [](double px) { return static_cast<int>(std::floor(px / tile_px)); };
    const auto end = [](double px) { return static_cast<int>(std::ceil(px / tile_px)); };
    const double scale = layer.pixels_per_metre;
    for (int row = first(area.min.y); row < end(area.max.y); ++row) {
        for (int column = first(area.min.x); column < end(area.max.x); ++column) {
            const Vec2 corner = Vec2{1.0 * column, 1.0 * row} * tile_px;
            const Transform to_tile{{scale, 0}, {0, -scale}, -corner};
            const Vec2 on_screen = layer.origin_px + corner;
            const uint64_t revision =
                layer.revision ? layer.revision(to_tile.inverse()(Bounds{{}, {tile_px, tile_px}})) : 0;
            list.add(SceneryTileDraw{
                hash_of(layer.identity, revision, std::bit_cast<uint64_t>(scale), column, row),
                static_cast<int>(on_screen.x), static_cast<int>(on_screen.y), [to_tile, paint = layer.paint] {
                    DrawList tile;
                    paint({tile, to_tile}, to_tile.inverse()(Bounds{{}, {tile_px, tile_px}}.grown(2)));
                    return tile;
                }});
        }
    }
}

}  // namespace fox
