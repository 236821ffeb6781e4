#include "platform/render/scenery_tile_cache.hpp"

#include <chrono>
#include <ranges>

namespace fox {
namespace {

constexpr std::chrono::microseconds paint_ahead_budget(2500);

}  // namespace

SceneryTileCache::Tile& SceneryTileCache::add(const SceneryTileDraw& tile, const Paint& paint) {
    Tile& cached = tiles_[tile.key] = {.last_frame = frame_};
    const DrawList list = tile.paint();
    if (list.draws.empty()) return cached;
    const std::span<uint32_t> pixels = pixels_of(scratch_.get());
    std::fill(pixels.begin(), pixels.end(), 0);
    cairo_surface_mark_dirty(scratch_.get());
    paint(CairoContext(cairo_create(scratch_.get())).get(), list);
    cairo_surface_flush(scratch_.get());

    const auto row = [&](int index) { return pixels.begin() + static_cast<ptrdiff_t>(index) * tile_px; };
    const auto row_is = [&](int index, uint32_t alpha) {
        return std::all_of(row(index), row(index + 1), [&](uint32_t pixel) { return pixel >> 24U == alpha; });
    };
    cached.bottom_px = tile_px;
    while (cached.top_px < tile_px && row_is(cached.top_px, 0)) ++cached.top_px;
    if (cached.top_px == tile_px) return cached;
    while (row_is(cached.bottom_px - 1, 0)) --cached.bottom_px;
    cached.solid_from_px = cached.bottom_px;
    while (cached.solid_from_px > 0 && row_is(cached.solid_from_px - 1, 255)) --cached.solid_from_px;
    cached.bitmap = new_bitmap(tile_px, cached.bottom_px - cached.top_px);
    std::copy(row(cached.top_px), row(cached.bottom_px), pixels_of(cached.bitmap.get()).begin());
    cairo_surface_mark_dirty(cached.bitmap.get());
    return cached;
}

void SceneryTileCache::paint_ahead(const DrawList& list, const Paint& paint) {
    const auto deadline = std::chrono::steady_clock::now() + paint_ahead_budget;
    for (const DrawCommand& draw : list.draws) {
        const auto* tile = std::get_if<SceneryTileDraw>(&draw);
        if (tile == nullptr || tiles_.contains(tile->key)) continue;
        add(*tile, paint);
        if (std::chrono::steady_clock::now() > deadline) return;
    }
}

std::vector<SceneryTileBlit> SceneryTileCache::prepare(const DrawList& list, int width, int height,
                                                       const Paint& paint) {
    ++frame_;
    std::vector<SceneryTileBlit> copies;

    // The tiles are visited from front to back. For each column, this holds the row from which everything below is
    // known to be covered.
    std::vector<int> covered_from(width, height);
    for (const DrawCommand& draw : std::views::reverse(list.draws)) {
        const auto* tile = std::get_if<SceneryTileDraw>(&draw);
        if (tile == nullptr) continue;
        SceneryTileBlit& copy = copies.emplace_back();
        const auto found = tiles_.find(tile->key);
        if (found != tiles_.end()) found->second.last_frame = frame_;
        const std::span columns(covered_from.begin() + std::clamp(tile->x_px, 0, width),
                                covered_from.begin() + std::clamp(tile->x_px + tile_px, 0, width));
        const int visible_to = columns.empty() ? 0 : *std::max_element(columns.begin(), columns.end());
        if (visible_to <= std::max(0, tile->y_px) || tile->y_px + tile_px <= 0) continue;
        const Tile& cached = found != tiles_.end() ? found->second : add(*tile, paint);
        const int bottom = tile->y_px + cached.bottom_px;
        const int solid_from = tile->y_px + cached.solid_from_px;
        if (!cached.bitmap || tile->y_px + cached.top_px >= visible_to) continue;
        copy = {cached.bitmap.get(), tile->x_px, tile->y_px + cached.top_px, std::min(solid_from, visible_to),
                std::min(bottom, visible_to)};
        for (int& row : columns) row = row <= bottom ? std::min(row, solid_from) : row;
    }

    if (tiles_.size() > copies.size() + copies.size() / 8)
        std::erase_if(tiles_, [&](const auto& entry) { return entry.second.last_frame < frame_; });
    std::reverse(copies.begin(), copies.end());
    return copies;
}

}  // namespace fox
