#include "platform/render/scenery_tile_cache.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ranges>

namespace fox {
namespace {

constexpr std::chrono::microseconds paint_ahead_budget(2500);
// A frame paints this many tiles of a layer rather than draw the layer from its spare tiles.
constexpr int affordable_tiles = 2;

// Returns the part of a tile that is not transparent, with a transparent rim for filtering to fade into.
PixelRect painted_part(std::span<const uint32_t> pixels) {
    std::array<uint32_t, tile_px> columns{};
    PixelRect part{tile_px, tile_px, 0, 0};
    for (int y = 0; y < tile_px; ++y) {
        const uint32_t* row = &pixels[static_cast<size_t>(y) * tile_px];
        uint32_t any = 0;
        for (int x = 0; x < tile_px; ++x) {
            columns[x] |= row[x];
            any |= row[x];
        }
        if (any != 0) part = {tile_px, std::min(part.top, y - 1), 0, y + 2};
    }
    for (int x = 0; x < tile_px; ++x) {
        if (columns[x] != 0) part = {std::min(part.left, x - 1), part.top, x + 2, part.bottom};
    }
    return part.intersection({0, 0, tile_px, tile_px});
}

// Returns the screen pixels that a part of a tile touches.
PixelRect on_screen(const SceneryTile& tile, const PixelRect& part) {
    const Vec2 from = tile.corner + Vec2{1.0 * part.left, 1.0 * part.top} * tile.stretch;
    const Vec2 to = tile.corner + Vec2{1.0 * part.right, 1.0 * part.bottom} * tile.stretch;
    return {static_cast<int>(std::floor(from.x)), static_cast<int>(std::floor(from.y)),
            static_cast<int>(std::ceil(to.x)), static_cast<int>(std::ceil(to.y))};
}

// Returns the first screen row that is filtered only from the tile's rows from `row` down.
int first_row_from(const SceneryTile& tile, int row) {
    return row == 0 ? tile.area.top : static_cast<int>(std::ceil(tile.corner.y + (row + 0.5) * tile.stretch - 0.5));
}

}  // namespace

SceneryTileCache::Tile& SceneryTileCache::add(const SceneryTile& tile, const Paint& paint) {
    Tile& cached = tiles_[tile.key] = {.last_frame = frame_};
    const DrawList list = tile.paint();
    if (list.draws.empty()) return cached;
    const std::span<uint32_t> pixels = pixels_of(scratch_.get());
    std::fill(pixels.begin(), pixels.end(), 0);
    cairo_surface_mark_dirty(scratch_.get());
    paint(CairoContext(cairo_create(scratch_.get())).get(), list);
    cairo_surface_flush(scratch_.get());

    const PixelRect kept = cached.kept = painted_part(pixels);
    if (kept.empty()) return cached;
    const auto row = [&](int index) { return pixels.begin() + static_cast<ptrdiff_t>(index) * tile_px; };
    const auto is_solid = [&](int index) {
        return std::all_of(row(index), row(index + 1), [](uint32_t pixel) { return pixel >> 24U == 255; });
    };
    while (cached.solid_from_px > 0 && is_solid(cached.solid_from_px - 1)) --cached.solid_from_px;
    cached.bitmap = new_bitmap(kept.right - kept.left, kept.bottom - kept.top);
    auto to = pixels_of(cached.bitmap.get()).begin();
    for (int y = kept.top; y < kept.bottom; ++y) to = std::copy(row(y) + kept.left, row(y) + kept.right, to);
    cairo_surface_mark_dirty(cached.bitmap.get());
    return cached;
}

// The tiles that will be wanted soonest come first: those on the screen that spare tiles stood in for, then those just
// off it, and then those of the scale that a zoom is heading for.
void SceneryTileCache::paint_ahead(const DrawList& list, const Paint& paint) {
    enum class Pass { on_screen, off_screen, next_scale };
    const auto deadline = std::chrono::steady_clock::now() + paint_ahead_budget;
    for (const Pass pass : {Pass::on_screen, Pass::off_screen, Pass::next_scale}) {
        for (const DrawCommand& draw : list.draws) {
            const auto* layer = std::get_if<SceneryDraw>(&draw);
            if (layer == nullptr || (pass == Pass::next_scale && !layer->spare_is_next)) continue;
            for (const SceneryTile& tile : pass == Pass::next_scale ? layer->spare_tiles : layer->tiles) {
                const bool is_off_screen = tile.area.intersection(screen_).empty();
                if (is_off_screen != (pass == Pass::off_screen) || tiles_.contains(tile.key)) continue;
                add(tile, paint);
                if (std::chrono::steady_clock::now() > deadline) return;
            }
        }
    }
}

const std::vector<SceneryTile>& SceneryTileCache::choose_tiles(const SceneryDraw& layer) const {
    if (layer.spare_tiles.empty()) return layer.tiles;
    const auto count = [&](const std::vector<SceneryTile>& tiles, bool is_painted) {
        return std::ranges::count_if(tiles, [&](const SceneryTile& tile) {
            return !tile.area.intersection(screen_).empty() && tiles_.contains(tile.key) == is_painted;
        });
    };
    const bool spare_is_cheaper = count(layer.spare_tiles, true) > 0 &&
                                  count(layer.spare_tiles, false) + affordable_tiles < count(layer.tiles, false);
    return spare_is_cheaper ? layer.spare_tiles : layer.tiles;
}

// For each column of the screen, `covered_from` holds the row from which nearer layers cover everything below.
SceneryBlits SceneryTileCache::blits_of(const std::vector<SceneryTile>& tiles, std::vector<int>& covered_from,
                                        const Paint& paint) {
    SceneryBlits blits;
    for (const SceneryTile& tile : std::views::reverse(tiles)) {
        PixelRect shown = tile.area.intersection(screen_);
        if (shown.empty()) continue;
        const std::span columns(covered_from.begin() + shown.left, covered_from.begin() + shown.right);
        shown.bottom = std::min(shown.bottom, *std::max_element(columns.begin(), columns.end()));
        if (shown.empty()) continue;
        const auto found = tiles_.find(tile.key);
        const Tile& cached = found != tiles_.end() ? found->second : add(tile, paint);
        shown = shown.intersection(on_screen(tile, cached.kept));
        if (!cached.bitmap || shown.empty()) continue;
        const int solid_from = std::min(first_row_from(tile, cached.solid_from_px), tile.area.bottom);
        blits.push_back({cached.bitmap.get(),
                         tile.corner + Vec2{1.0 * cached.kept.left, 1.0 * cached.kept.top} * tile.stretch, tile.stretch,
                         shown, std::clamp(solid_from, shown.top, shown.bottom)});
        for (int& row : columns) row = row <= tile.area.bottom ? std::min(row, solid_from) : row;
    }
    return blits;
}

std::vector<SceneryBlits> SceneryTileCache::prepare(const DrawList& list, int width, int height, const Paint& paint) {
    ++frame_;
    screen_ = {0, 0, width, height};
    std::vector<SceneryBlits> layers;
    std::vector<int> covered_from(width, height);
    size_t listed = 0;
    // The layers are visited from front to back, so that what they hide can be skipped.
    for (const DrawCommand& draw : std::views::reverse(list.draws)) {
        const auto* layer = std::get_if<SceneryDraw>(&draw);
        if (layer == nullptr) continue;
        for (const auto* tiles : {&layer->tiles, &layer->spare_tiles}) {
            listed += tiles->size();
            for (const SceneryTile& tile : *tiles) {
                if (const auto found = tiles_.find(tile.key); found != tiles_.end()) found->second.last_frame = frame_;
            }
        }
        layers.push_back(blits_of(choose_tiles(*layer), covered_from, paint));
    }

    if (tiles_.size() > listed + listed / 8)
        std::erase_if(tiles_, [&](const auto& entry) { return entry.second.last_frame < frame_; });
    std::reverse(layers.begin(), layers.end());
    return layers;
}

}  // namespace fox
