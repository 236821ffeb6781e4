#include "tiled/ground_guesses.hpp"

#include <array>
#include <utility>

#include "tiled/cell_set.hpp"
#include "tiled/figures.hpp"
#include "tiled/supports.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

using Source = Verdict::Source;
using Spot = CellSet::Spot;

// Roughly how many tiles' worth there is to stand on.
double surface_of(const Map& map, const Batch& batch) {
    const CellSet cells(batch.cells);
    double tiles = 0;
    for (const Spot spot : cells.spots()) {
        const bool is_roof = map.size_px && spot.row == 0 && batch.layer->offset_px.y < map.tile_px.y;
        const bool has_sky = !cells.contains({spot.column, spot.row - 1}) && !is_roof;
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

bool has_solid(const std::vector<Batch>& batches) {
    return std::ranges::any_of(batches, [](const Batch& batch) { return batch.verdict.role == Role::solid; });
}

// Only its layer's name says that it is scenery. Neither a mark such as "nocollide" nor parallax does.
bool is_only_called_scenery(const Batch& batch) {
    return batch.verdict.role == Role::scenery && batch.verdict.source == Source::layer && !batch.verdict.is_certain;
}

// If most of its tiles have shapes or are marked to collide, the others are not made solid with them.
void make_solid(size_t index, Source source, std::vector<Batch>& batches) {
    Batch& batch = batches[index];
    batch.verdict = {Role::solid, "", source};
    std::map<const Tile*, bool> collides;
    std::vector<const Cell*> colliding;
    Batch rest{batch.layer};
    for (const Cell* cell : batch.cells) {
        const Tile& tile = *cell->look.tile;
        const auto [entry, is_new] = collides.try_emplace(&tile);
        if (is_new) entry->second = !tile.shapes.empty() || verdict_on_tile(tile.marks).is_ground();
        (entry->second ? colliding : rest.cells).push_back(cell);
    }
    if (colliding.size() <= rest.cells.size()) return;
    batch.cells = std::move(colliding);
    batches.push_back(std::move(rest));
}

// A map can be built wholly from pictures that have collision shapes. Those with no name are the likelier ground.
void take_shapes_if_there_is_no_other_ground(std::vector<Batch>& batches) {
    for (const bool takes_named : {false, true}) {
        if (has_solid(batches)) return;
        for (Batch& batch : batches) {
            if (batch.verdict.role == Role::unknown && batch.verdict.source == Source::shape &&
                (takes_named || batch.label.empty()))
                batch.verdict.role = Role::solid;
        }
    }
}

void take_the_most_ground_like(const Map& map, const std::vector<Stander>& standers, std::vector<Batch>& batches) {
    const double known = surface_where(map, batches, [](const Batch& batch) { return batch.verdict.is_ground(); });
    const bool has_any = has_solid(batches);
    std::optional<size_t> best;
    double best_tiles = has_any ? 4 * known : 0;
    for (size_t index = 0; index < batches.size(); ++index) {
        const Batch& batch = batches[index];
        const bool is_called_scenery = is_only_called_scenery(batch);
        if (batch.verdict.role != Role::unknown && (has_any || !is_called_scenery)) continue;
        const bool is_loose_pictures = !batch.objects.empty() && batch.objects.front()->look.tile;
        // Among shapes, only those without a name are likely to be ground.
        if (!batch.label.empty() || (has_any && is_loose_pictures)) continue;
        double tiles = surface_of(map, batch);
        // Many authors call the layer that is played on the foreground, but few call it the background.
        if (is_called_scenery) tiles *= batch.verdict.says_foreground() ? 0.5 : 0.25;
        const auto held = static_cast<double>(std::ranges::count(held_up_by(map, batch, standers), true));
        if (!standers.empty()) tiles *= std::max(0.02, held / static_cast<double>(standers.size()));
        if (tiles <= best_tiles) continue;
        best = index;
        best_tiles = tiles;
    }
    if (!best) return;
    const bool is_by_shape = batches[*best].verdict.source == Source::shape;
    if (is_by_shape && !has_any) return take_shapes_if_there_is_no_other_ground(batches);
    make_solid(*best, Source::likeness, batches);
}

std::vector<Stander> over_nothing(const Map& map, const std::vector<Batch>& batches, std::vector<Stander> standers) {
    for (const Batch& batch : batches) {
        if (!batch.verdict.is_ground() && !is_among(batch.verdict.kind, "lift bridge ledge swing")) continue;
        const std::vector<bool> held = held_up_by(map, batch, standers);
        std::vector<Stander> left;
        for (size_t index = 0; index < standers.size(); ++index) {
            if (!held[index]) left.push_back(standers[index]);
        }
        standers = std::move(left);
    }
    return standers;
}

// Takes the layer that is all there is under the start, or under most of the things.
void take_what_things_stand_on(const Map& map, const std::vector<Stander>& standers, std::vector<Batch>& batches) {
    const std::vector<Stander> falling = over_nothing(map, batches, standers);
    const auto starts_in = [](const std::vector<Stander>& some) {
        return std::ranges::count(some, true, &Stander::is_start);
    };
    const bool needs_start = starts_in(falling) == starts_in(standers);
    std::optional<size_t> best;
    size_t best_score = std::max<size_t>(2, standers.size() / 2);
    for (size_t index = 0; index < batches.size() && !falling.empty(); ++index) {
        const Batch& batch = batches[index];
        const bool is_unknown =
            batch.verdict.role == Role::unknown && (batch.label.empty() || batch.verdict.source == Source::shape);
        if (!is_unknown && !(is_only_called_scenery(batch) && batch.verdict.says_foreground())) continue;
        const std::vector<bool> held = held_up_by(map, batch, falling);
        size_t score = 0;
        for (size_t at = 0; at < falling.size(); ++at) {
            if (held[at]) score += falling[at].is_start && needs_start ? standers.size() + 2 : 1;
        }
        if (score <= best_score) continue;
        best = index;
        best_score = score;
    }
    if (best) make_solid(*best, Source::support, batches);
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
    const std::vector<Stander> standers = standers_in(map, batches);
    take_the_most_ground_like(map, standers, batches);
    take_what_things_stand_on(map, standers, batches);
    take_shapes_if_there_is_no_other_ground(batches);
    fill_insides(map, batches);
}

}  // namespace fox::tiled
