#include "tiled/supports.hpp"

#include <algorithm>
#include <cmath>

#include "tiled/cell_set.hpp"
#include "tiled/figures.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

// Each is tested against every layer, and more would not change the answer.
constexpr size_t largest_sample = 50;

Bounds box_of(const Object& object, const Layer& layer) {
    const Bounds box = Bounds::of(outline_of(object).points);
    return {box.min + layer.offset_px, box.max + layer.offset_px};
}

void add_sample(const std::vector<Stander>& all, std::vector<Stander>& sample) {
    const size_t stride = 1 + all.size() / largest_sample;
    for (size_t at = 0; at < all.size(); at += stride) sample.push_back(all[at]);
}

int cell_at(double along_px, double tile_px) {
    return static_cast<int>(std::floor(std::clamp(along_px / tile_px, -1e9, 1e9)));
}

}  // namespace

std::vector<Stander> standers_in(const Map& map, const std::vector<Batch>& batches) {
    std::vector<Stander> starts;
    std::vector<Stander> others;
    for (const Batch& batch : batches) {
        const Verdict& verdict = batch.verdict;
        if (verdict.role < Role::start || is_among(verdict.kind, "swooper lift water wind bridge ledge swing"))
            continue;
        const auto add = [&](Vec2 at_px) {
            // A point is often placed exactly on the surface, or a pixel into it.
            const bool is_start = verdict.role == Role::start;
            (is_start ? starts : others).push_back({at_px - Vec2{0, map.tile_px.y / 4}, is_start});
        };
        for (const Cell* cell : batch.cells)
            add(batch.layer->offset_px + Vec2{(cell->column + 0.5) * map.tile_px.x, (cell->row + 0.5) * map.tile_px.y});
        for (const Object* object : batch.objects) add(box_of(*object, *batch.layer).centre());
    }
    std::vector<Stander> sample;
    add_sample(starts, sample);
    add_sample(others, sample);
    return sample;
}

std::vector<bool> held_up_by(const Map& map, const Batch& batch, const std::vector<Stander>& standers) {
    std::vector<bool> held(standers.size());
    const CellSet cells(batch.cells);
    for (size_t index = 0; index < standers.size(); ++index) {
        const Vec2 at_px = standers[index].at_px - batch.layer->offset_px;
        const CellSet::Spot spot{cell_at(at_px.x, map.tile_px.x), cell_at(at_px.y, map.tile_px.y)};
        const auto below = std::ranges::lower_bound(cells.spots(), spot);
        // The top cell may be a slope or a thin slab, with room in it to stand.
        const bool is_buried = cells.contains(spot) && cells.contains({spot.column, spot.row - 1});
        held[index] = below != cells.spots().end() && below->column == spot.column && !is_buried;
    }
    for (const Object* object : batch.objects) {
        const Bounds box = box_of(*object, *batch.layer);
        for (size_t index = 0; index < standers.size(); ++index) {
            const Vec2 at_px = standers[index].at_px;
            if (at_px.x >= box.min.x && at_px.x <= box.max.x && at_px.y <= box.max.y) held[index] = true;
        }
    }
    return held;
}

}  // namespace fox::tiled
