#include "platform/tile_cache.hpp"

#include <chrono>
#include <ranges>

namespace fox {
namespace {

constexpr std::chrono::microseconds ahead_time(2500);

}  // namespace

TileCache::Tile& TileCache::add(const TileDraw& tile, const Paint& paint) {
    Tile& kept = tiles_[tile.key] = {.last_frame = frame_};
    const DrawList list = tile.paint();
    if (list.draws.empty()) return kept;
    const std::span<uint32_t> pixels = pixels_of(scratch_.get());
    std::fill(pixels.begin(), pixels.end(), 0);
    cairo_surface_mark_dirty(scratch_.get());
    paint(Pen(cairo_create(scratch_.get())).get(), list);
    cairo_surface_flush(scratch_.get());

    const auto row = [&](int index) { return pixels.begin() + static_cast<ptrdiff_t>(index) * tile_px; };
    const auto row_is = [&](int index, uint32_t alpha) {
        return std::all_of(row(index), row(index + 1), [&](uint32_t pixel) { return pixel >> 24U == alpha; });
    };
    kept.bottom_px = tile_px;
    while (kept.top_px < tile_px && row_is(kept.top_px, 0)) ++kept.top_px;
    if (kept.top_px == tile_px) return kept;
    while (row_is(kept.bottom_px - 1, 0)) --kept.bottom_px;
    kept.solid_from_px = kept.bottom_px;
    while (kept.solid_from_px > 0 && row_is(kept.solid_from_px - 1, 255)) --kept.solid_from_px;
    kept.bitmap = new_bitmap(tile_px, kept.bottom_px - kept.top_px);
    std::copy(row(kept.top_px), row(kept.bottom_px), pixels_of(kept.bitmap.get()).begin());
    cairo_surface_mark_dirty(kept.bitmap.get());
    return kept;
}

void TileCache::paint_ahead(const DrawList& list, const Paint& paint) {
    const auto deadline = std::chrono::steady_clock::now() + ahead_time;
    for (const Draw& draw : list.draws) {
        const auto* tile = std::get_if<TileDraw>(&draw);
        if (tile == nullptr || tiles_.contains(tile->key)) continue;
        add(*tile, paint);
        if (std::chrono::steady_clock::now() > deadline) return;
    }
}

std::vector<TileCopy> TileCache::prepare(const DrawList& list, int width, int height, const Paint& paint) {
    ++frame_;
    std::vector<TileCopy> copies;

    // From front to back. In each column, all from this row down is known to be covered.
    std::vector<int> covered_from(width, height);
    for (const Draw& draw : std::views::reverse(list.draws)) {
        const auto* tile = std::get_if<TileDraw>(&draw);
        if (tile == nullptr) continue;
        TileCopy& copy = copies.emplace_back();
        const auto found = tiles_.find(tile->key);
        if (found != tiles_.end()) found->second.last_frame = frame_;
        const std::span columns(covered_from.begin() + std::clamp(tile->x_px, 0, width),
                                covered_from.begin() + std::clamp(tile->x_px + tile_px, 0, width));
        const int open_to = columns.empty() ? 0 : *std::max_element(columns.begin(), columns.end());
        if (open_to <= std::max(0, tile->y_px) || tile->y_px + tile_px <= 0) continue;
        const Tile& kept = found != tiles_.end() ? found->second : add(*tile, paint);
        const int bottom = tile->y_px + kept.bottom_px;
        const int solid_from = tile->y_px + kept.solid_from_px;
        if (!kept.bitmap || tile->y_px + kept.top_px >= open_to) continue;
        copy = {kept.bitmap.get(), tile->x_px, tile->y_px + kept.top_px, std::min(solid_from, open_to),
                std::min(bottom, open_to)};
        for (int& row : columns) row = row <= bottom ? std::min(row, solid_from) : row;
    }

    if (tiles_.size() > copies.size() + copies.size() / 8)
        std::erase_if(tiles_, [&](const auto& entry) { return entry.second.last_frame < frame_; });
    std::reverse(copies.begin(), copies.end());
    return copies;
}

}  // namespace fox
