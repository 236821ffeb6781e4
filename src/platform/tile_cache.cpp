#include "platform/tile_cache.hpp"

namespace fox {

TileCache::Tile TileCache::painted(const DrawList& list, const Paint& paint) {
    if (list.draws.empty()) return {};
    Tile tile{new_bitmap(tile_px, tile_px), 0, tile_px, tile_px};
    paint(Pen(cairo_create(tile.bitmap.get())).get(), list);

    const std::span<const uint32_t> pixels = pixels_of(tile.bitmap.get());
    const auto row_is = [&](int row, uint32_t alpha) {
        const auto line = pixels.subspan(static_cast<size_t>(row) * tile_px, tile_px);
        return std::all_of(line.begin(), line.end(), [&](uint32_t pixel) { return pixel >> 24U == alpha; });
    };
    while (tile.top_px < tile_px && row_is(tile.top_px, 0)) ++tile.top_px;
    if (tile.top_px == tile_px) return {};
    while (row_is(tile.bottom_px - 1, 0)) --tile.bottom_px;
    tile.solid_from_px = tile.bottom_px;
    while (tile.solid_from_px > 0 && row_is(tile.solid_from_px - 1, 255)) --tile.solid_from_px;
    return tile;
}

void TileCache::draw(cairo_t* pen, const TileDraw& tile, const Paint& paint) {
    auto found = tiles_.find(tile.key);
    if (found == tiles_.end()) found = tiles_.emplace(tile.key, painted(tile.paint(), paint)).first;
    Tile& kept = found->second;
    kept.last_frame = frame_;
    ++drawn_;
    if (!kept.bitmap) return;

    cairo_set_source_surface(pen, kept.bitmap.get(), tile.x_px, tile.y_px);
    const auto copy_rows = [&](int from, int to, cairo_operator_t how) {
        if (from == to) return;
        cairo_set_operator(pen, how);
        cairo_rectangle(pen, tile.x_px, tile.y_px + from, tile_px, to - from);
        cairo_fill(pen);
    };
    copy_rows(kept.top_px, kept.solid_from_px, CAIRO_OPERATOR_OVER);
    copy_rows(kept.solid_from_px, kept.bottom_px, CAIRO_OPERATOR_SOURCE);
    cairo_set_operator(pen, CAIRO_OPERATOR_OVER);
}

void TileCache::end_frame() {
    if (tiles_.size() > 2 * drawn_) {
        std::vector<int64_t> last_frames;
        for (const auto& [key, tile] : tiles_) last_frames.push_back(tile.last_frame);
        const auto oldest_kept = last_frames.end() - static_cast<ptrdiff_t>(std::max<size_t>(1, drawn_ * 3 / 2));
        std::nth_element(last_frames.begin(), oldest_kept, last_frames.end());
        const int64_t cutoff = std::min(*oldest_kept, frame_ - 1);
        std::erase_if(tiles_, [&](const auto& entry) { return entry.second.last_frame <= cutoff; });
    }
    ++frame_;
    drawn_ = 0;
}

}  // namespace fox
