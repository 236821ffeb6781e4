#include "tiled/ground_guesses.hpp"

#include <array>
#include <utility>

#include "tiled/cell_set.hpp"
#include "tiled/figures.hpp"

namespace fox::tiled {
namespace {

using Source = Verdict::Source;
using Spot = CellSet::Spot;

// Roughly how many tiles' worth there is to stand on.
double surface_of(const Map& map, const Batch& batch) {
    const CellSet cells(batch.cells);
    double tiles = 0;
    for (const Spot spot : cells.spots()) {
        const bool has_sky = !cells.contains({spot.column, spot.row - 1}) && (spot.row != 0 || !map.size_px);
        const bool has_neighbour =
            cells.contains({spot.column - 1, spot.row}) || cells.contains({spot.column + 1, spot.row});
        tiles += !has_sky ? 0 : has_neighbour ? 1 : 0.1;
    }
    for (const Object* object : batch.objects) tiles += Bounds::of(outline_of(*object).points).size().x / map.tile_px.x;
    return tiles;
}

template <class Test>
double surface_where(const Map& map, const std::vector<Batch>& batches, const Test& test) {
    double tiles = 0;
    for (const Batch& batch : batches) tiles += test(batch) ? surface_of(map, batch) : 0;
    return tiles;
}

void prefer_collision_layers(const Map& map, std::vector<Batch>& batches) {
    const auto is_only_called_ground = [](const Batch& batch) {
        return batch.verdict.role == Role::solid && batch.verdict.source == Source::layer &&
               !batch.verdict.is_certain && !batch.cells.empty();
    };
    // A tile layer that collides may be one of several, but outlines are drawn over a picture.
    const double drawn = surface_where(map, batches, [](const Batch& batch) {
        return batch.verdict.is_ground() && batch.verdict.source == Source::layer && batch.verdict.is_certain &&
               batch.cells.empty();
    });
    if (drawn == 0 || 2 * drawn < surface_where(map, batches, is_only_called_ground)) return;
    for (Batch& batch : batches) {
        if (is_only_called_ground(batch)) batch.verdict = {Role::scenery, "", Source::likeness};
    }
}

void take_the_most_ground_like(const Map& map, std::vector<Batch>& batches) {
    const auto is_solid = [](const Batch& batch) { return batch.verdict.role == Role::solid; };
    const double known = surface_where(map, batches, [](const Batch& batch) { return batch.verdict.is_ground(); });
    const bool has_solid = std::ranges::any_of(batches, is_solid);
    Batch* best = nullptr;
    double best_tiles = has_solid ? 4 * known : 0;
    for (Batch& batch : batches) {
        const bool is_called_scenery =
            batch.verdict.role == Role::scenery && batch.verdict.source == Source::layer && !batch.layer->has_parallax;
        if (batch.verdict.role != Role::unknown && (has_solid || !is_called_scenery)) continue;
        const bool is_loose_pictures = !batch.objects.empty() && batch.objects.front()->look.tile;
        // Among shapes, only those without a name are likely to be ground.
        if (!batch.label.empty() || (has_solid && is_loose_pictures)) continue;
        const double tiles = surface_of(map, batch) * (is_called_scenery ? 0.25 : 1);
        if (tiles <= best_tiles) continue;
        best = &batch;
        best_tiles = tiles;
    }
    if (best) best->verdict = {Role::solid, "", Source::likeness};
}

std::vector<Spot> spots_of_actors(const Map& map, const std::vector<Batch>& batches, Vec2 offset_px) {
    std::vector<Spot> spots;
    for (const Batch& batch : batches) {
        if (!batch.verdict.is_actor() || batch.verdict.role == Role::hazard) continue;
        for (const Cell* cell : batch.cells) spots.push_back({cell->column, cell->row});
        for (const Object* object : batch.objects) {
            const Vec2 at_px = Bounds::of(outline_of(*object).points).centre() + batch.layer->offset_px - offset_px;
            const auto cell = [](double along) { return static_cast<int>(std::floor(std::clamp(along, -1e9, 1e9))); };
            spots.push_back({cell(at_px.x / map.tile_px.x), cell(at_px.y / map.tile_px.y)});
        }
    }
    return spots;
}

// Which of the unmarked cells can be reached, through others, from the open air or from something to meet.
std::vector<bool> exposed(const Map& map, const CellSet& unmarked, const CellSet& solid, std::vector<Spot> pending) {
    const auto beside = [](Spot spot) {
        return std::array{Spot{spot.column - 1, spot.row}, Spot{spot.column + 1, spot.row},
                          Spot{spot.column, spot.row - 1}, Spot{spot.column, spot.row + 1}};
    };
    const auto is_air = [&](Spot spot) {
        const Vec2 at_px{(spot.column + 0.5) * map.tile_px.x, (spot.row + 0.5) * map.tile_px.y};
        const bool is_beyond = map.size_px && at_px.y > 0 && !Bounds{{}, *map.size_px}.contains(at_px);
        return !is_beyond && !unmarked.contains(spot) && !solid.contains(spot);
    };
    for (const Spot spot : unmarked.spots()) {
        if (std::ranges::any_of(beside(spot), is_air)) pending.push_back(spot);
    }
    std::vector<bool> reached(unmarked.spots().size());
    while (!pending.empty()) {
        const Spot spot = pending.back();
        pending.pop_back();
        const auto index = unmarked.index_of(spot);
        if (!index || reached[*index]) continue;
        reached[*index] = true;
        for (const Spot next : beside(spot)) pending.push_back(next);
    }
    return reached;
}

// Authors often give shapes only to the tiles at the surface. Left hollow, such ground would be drawn as a shell.
void fill_insides(const Map& map, std::vector<Batch>& batches) {
    std::map<const Layer*, std::vector<const Cell*>> solid_cells;
    for (const Batch& batch : batches) {
        if (batch.verdict.role != Role::solid || batch.cells.empty()) continue;
        std::vector<const Cell*>& cells = solid_cells[batch.layer];
        cells.insert(cells.end(), batch.cells.begin(), batch.cells.end());
    }
    std::vector<Batch> insides;
    for (Batch& batch : batches) {
        if (batch.verdict.role != Role::unknown || batch.cells.empty() || !solid_cells.contains(batch.layer)) continue;
        const CellSet unmarked(batch.cells);
        const std::vector<bool> is_exposed = exposed(map, unmarked, CellSet(solid_cells[batch.layer]),
                                                     spots_of_actors(map, batches, batch.layer->offset_px));
        Batch inside{batch.layer, {Role::solid, "", Source::enclosure}};
        for (const Cell* cell : std::exchange(batch.cells, {}))
            (is_exposed[*unmarked.index_of({cell->column, cell->row})] ? batch : inside).cells.push_back(cell);
        insides.push_back(std::move(inside));
    }
    batches.insert(batches.end(), insides.begin(), insides.end());
}

}  // namespace

void guess_ground(const Map& map, std::vector<Batch>& batches) {
    prefer_collision_layers(map, batches);
    take_the_most_ground_like(map, batches);
    fill_insides(map, batches);
}

}  // namespace fox::tiled
