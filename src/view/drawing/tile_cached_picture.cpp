#include "view/drawing/tile_cached_picture.hpp"

#include <bit>

#include "core/math/random.hpp"

namespace fox {
namespace {

std::vector<SceneryTile> tiles_covering(const TileCachedPicture& layer, double scale, const Bounds& screen_px) {
    const double stretch = layer.pixels_per_metre / scale;
    const double step_px = tile_step_px * stretch;
    // A tile fills the screen pixels whose middles lie between the middles of its own first and last pixels.
    const Vec2 first_middle = layer.origin_px + Vec2{1, 1} * (stretch / 2 - 0.5);
    const auto edge = [&](double from_px, int index) { return static_cast<int>(std::ceil(from_px + index * step_px)); };
    const auto index_at = [&](double px) { return static_cast<int>(std::floor(px / step_px)); };
    const Bounds area{Vec2{std::floor(screen_px.min.x), std::floor(screen_px.min.y)} - first_middle,
                      screen_px.max - first_middle};
    std::vector<SceneryTile> tiles;
    for (int row = index_at(area.min.y); row * step_px < area.max.y; ++row) {
        for (int column = index_at(area.min.x); column * step_px < area.max.x; ++column) {
            const Vec2 corner = Vec2{1.0 * column, 1.0 * row} * tile_step_px;
            const Transform to_tile{{scale, 0}, {0, -scale}, -corner};
            const uint64_t revision =
                layer.revision ? layer.revision(to_tile.inverse()(Bounds{{}, {tile_px, tile_px}})) : 0;
            tiles.push_back({hash_of(layer.identity, revision, std::bit_cast<uint64_t>(scale), column, row),
                             layer.origin_px + corner * stretch,
                             stretch,
                             {edge(first_middle.x, column), edge(first_middle.y, row), edge(first_middle.x, column + 1),
                              edge(first_middle.y, row + 1)},
                             [to_tile, paint = layer.paint] {
                                 DrawList tile;
                                 paint({tile, to_tile}, to_tile.inverse()(Bounds{{}, {tile_px, tile_px}}.grown(2)));
                                 return tile;
                             }});
        }
    }
    return tiles;
}

}  // namespace

TileScales tile_scales_for(ViewZoom zoom, double screen_height_px) {
    const auto above = std::lower_bound(resting_heights_m.begin(), resting_heights_m.end() - 1, zoom.height_m);
    if (*above <= zoom.height_m || above == resting_heights_m.begin()) return {screen_height_px / *above};
    const double wider_m = *above;
    const double closer_m = *(above - 1);
    if (zoom.height_m / closer_m < wider_m / zoom.height_m)
        return {screen_height_px / closer_m, screen_height_px / wider_m, zoom.target_height_m >= wider_m};
    return {screen_height_px / wider_m, screen_height_px / closer_m, zoom.target_height_m <= closer_m};
}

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
    const TileScales scales = layer.scales.value_or(TileScales{layer.pixels_per_metre});
    SceneryDraw draw{tiles_covering(layer, scales.nearest, screen_px), {}, scales.spare_is_next};
    if (scales.spare > 0) draw.spare_tiles = tiles_covering(layer, scales.spare, screen_px);
    list.add(std::move(draw));
}

}  // namespace fox
