#include "tiled/classify/ground_detection.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "tiled/classify/name_matching.hpp"
#include "tiled/terrain/cell_set.hpp"
#include "tiled/terrain/outlines.hpp"

namespace fox::tiled {
namespace {

using Source = RoleClassification::Source;
using Spot = CellSet::Spot;

// Each support point is tested against every layer, and a larger sample would not change the answer.
constexpr size_t largest_sample = 50;

Bounds box_of(const TiledObject& object, const MapLayer& layer) {
    const Bounds box = Bounds::of(outline_of(object).points);
    return {box.min + layer.offset_px, box.max + layer.offset_px};
}

void add_sample(const std::vector<PointNeedingGround>& all, std::vector<PointNeedingGround>& sample) {
    const size_t stride = 1 + all.size() / largest_sample;
    for (size_t at = 0; at < all.size(); at += stride) sample.push_back(all[at]);
}

int cell_at(double along_px, double tile_px) {
    return static_cast<int>(std::floor(std::clamp(along_px / tile_px, -1e9, 1e9)));
}

// Returns roughly how much surface the group has to stand on, in tiles.
double surface_tiles(const TiledMap& map, const MapItemGroup& group) {
    const CellSet cells(group.cells);
    double tiles = 0;
    for (const Spot spot : cells.spots()) {
        const bool is_roof = map.size_px && spot.row == 0 && group.layer->offset_px.y < map.tile_px.y;
        const bool has_sky = !cells.contains({spot.column, spot.row - 1}) && !is_roof;
        const bool has_neighbour =
            cells.contains({spot.column - 1, spot.row}) || cells.contains({spot.column + 1, spot.row});
        tiles += !has_sky ? 0 : has_neighbour ? 1 : 0.1;
    }
    for (const TiledObject* object : group.objects)
        tiles += Bounds::of(outline_of(*object).points).size().x / map.tile_px.x;
    return tiles;
}

template <class Test>
double surface_where(const TiledMap& map, const std::vector<MapItemGroup>& groups, const Test& test) {
    double tiles = 0;
    for (const MapItemGroup& group : groups) tiles += test(group) ? surface_tiles(map, group) : 0;
    return tiles;
}

// Turns tile layers that are only called ground into scenery, if a collision layer has shapes for enough of them.
void prefer_collision_layers(const TiledMap& map, std::vector<MapItemGroup>& groups) {
    const auto is_only_called_ground = [](const MapItemGroup& group) {
        return group.classification.role == ItemRole::solid && group.classification.source == Source::layer &&
               !group.classification.is_certain && !group.cells.empty();
    };
    // Only collision layers of objects count. A tile layer that collides may be one of several solid layers, but shapes
    // are drawn over the artwork.
    const double drawn = surface_where(map, groups, [](const MapItemGroup& group) {
        return group.classification.is_ground() && group.classification.source == Source::layer &&
               group.classification.is_certain && group.cells.empty();
    });
    if (drawn == 0 || 2 * drawn < surface_where(map, groups, is_only_called_ground)) return;
    for (MapItemGroup& group : groups) {
        if (is_only_called_ground(group)) group.classification = {ItemRole::scenery, "", Source::likeness};
    }
}

bool has_solid(const std::vector<MapItemGroup>& groups) {
    return std::ranges::any_of(groups,
                               [](const MapItemGroup& group) { return group.classification.role == ItemRole::solid; });
}

// Returns whether only the layer's name makes the group scenery, and not parallax or a keyword such as "nocollide".
bool is_only_called_scenery(const MapItemGroup& group) {
    return group.classification.role == ItemRole::scenery && group.classification.source == Source::layer &&
           !group.classification.is_certain;
}

// Makes a group solid. If most of its cells have shapes or are marked to collide, the rest are split off and stay
// unknown.
void make_solid(size_t index, Source source, std::vector<MapItemGroup>& groups) {
    MapItemGroup& group = groups[index];
    group.classification = {ItemRole::solid, "", source};
    std::map<const Tile*, bool> collides;
    std::vector<const TileCell*> colliding;
    MapItemGroup rest{group.layer};
    for (const TileCell* cell : group.cells) {
        const Tile& tile = *cell->tile_ref.tile;
        const auto [entry, is_new] = collides.try_emplace(&tile);
        if (is_new) entry->second = !tile.shapes.empty() || classify_tile(tile.metadata).is_ground();
        (entry->second ? colliding : rest.cells).push_back(cell);
    }
    if (colliding.size() <= rest.cells.size()) return;
    group.cells = std::move(colliding);
    groups.push_back(std::move(rest));
}

// A map can be built wholly from images that have collision shapes. Those with no name are more likely to be ground.
void use_shapes_as_fallback_ground(std::vector<MapItemGroup>& groups) {
    for (const bool includes_named : {false, true}) {
        if (has_solid(groups)) return;
        for (MapItemGroup& group : groups) {
            if (group.classification.role == ItemRole::unknown && group.classification.source == Source::shape &&
                (includes_named || group.label.empty()))
                group.classification.role = ItemRole::solid;
        }
    }
}

// Makes the unknown group with the most surface solid, if there is no solid ground or far less of it. A group counts
// for more if it supports more of the points.
void make_likeliest_group_solid(const TiledMap& map, const std::vector<PointNeedingGround>& points,
                                std::vector<MapItemGroup>& groups) {
    const double known =
        surface_where(map, groups, [](const MapItemGroup& group) { return group.classification.is_ground(); });
    const bool has_any = has_solid(groups);
    std::optional<size_t> best;
    double best_tiles = has_any ? 4 * known : 0;
    for (size_t index = 0; index < groups.size(); ++index) {
        const MapItemGroup& group = groups[index];
        const bool is_called_scenery = is_only_called_scenery(group);
        if (group.classification.role != ItemRole::unknown && (has_any || !is_called_scenery)) continue;
        const bool is_tile_objects = !group.objects.empty() && group.objects.front()->tile_ref.tile;
        // Among shapes, only those without a name are likely to be ground.
        if (!group.label.empty() || (has_any && is_tile_objects)) continue;
        double tiles = surface_tiles(map, group);
        // Many authors call the layer that is played on the foreground, but few call it the background.
        if (is_called_scenery) tiles *= group.classification.is_named_foreground() ? 0.5 : 0.25;
        const auto supported = static_cast<double>(std::ranges::count(supported_by(map, group, points), true));
        if (!points.empty()) tiles *= std::max(0.02, supported / static_cast<double>(points.size()));
        if (tiles <= best_tiles) continue;
        best = index;
        best_tiles = tiles;
    }
    if (!best) return;
    const bool is_by_shape = groups[*best].classification.source == Source::shape;
    if (is_by_shape && !has_any) return use_shapes_as_fallback_ground(groups);
    make_solid(*best, Source::likeness, groups);
}

// Returns the points that have no known ground or platform below them.
std::vector<PointNeedingGround> unsupported_points(const TiledMap& map, const std::vector<MapItemGroup>& groups,
                                                   std::vector<PointNeedingGround> points) {
    for (const MapItemGroup& group : groups) {
        if (!group.classification.is_ground() &&
            !is_in_list(group.classification.kind, "lift bridge ledge swing conveyor"))
            continue;
        const std::vector<bool> supported = supported_by(map, group, points);
        std::vector<PointNeedingGround> left;
        for (size_t index = 0; index < points.size(); ++index) {
            if (!supported[index]) left.push_back(points[index]);
        }
        points = std::move(left);
    }
    return points;
}

// Makes a group solid if it is all that lies under the start, or under most of the items.
void make_supporting_group_solid(const TiledMap& map, const std::vector<PointNeedingGround>& points,
                                 std::vector<MapItemGroup>& groups) {
    const std::vector<PointNeedingGround> unsupported = unsupported_points(map, groups, points);
    const auto starts_in = [](const std::vector<PointNeedingGround>& some) {
        return std::ranges::count(some, true, &PointNeedingGround::is_start);
    };
    const bool needs_start = starts_in(unsupported) == starts_in(points);
    std::optional<size_t> best;
    size_t best_score = std::max<size_t>(2, points.size() / 2);
    for (size_t index = 0; index < groups.size() && !unsupported.empty(); ++index) {
        const MapItemGroup& group = groups[index];
        const bool is_unknown = group.classification.role == ItemRole::unknown &&
                                (group.label.empty() || group.classification.source == Source::shape);
        if (!is_unknown && !(is_only_called_scenery(group) && group.classification.is_named_foreground())) continue;
        const std::vector<bool> supported = supported_by(map, group, unsupported);
        size_t score = 0;
        for (size_t at = 0; at < unsupported.size(); ++at) {
            if (supported[at]) score += unsupported[at].is_start && needs_start ? points.size() + 2 : 1;
        }
        if (score <= best_score) continue;
        best = index;
        best_score = score;
    }
    if (best) make_solid(*best, Source::support, groups);
}

std::vector<Spot> spots_of_items(const TiledMap& map, const std::vector<MapItemGroup>& groups, Vec2 offset_px) {
    std::vector<Spot> spots;
    for (const MapItemGroup& group : groups) {
        if (!group.classification.is_item() || group.classification.role == ItemRole::hazard) continue;
        for (const TileCell* cell : group.cells) spots.push_back({cell->column, cell->row});
        for (const TiledObject* object : group.objects) {
            const Vec2 at_px = Bounds::of(outline_of(*object).points).centre() + group.layer->offset_px - offset_px;
            const auto cell = [](double along) { return static_cast<int>(std::floor(std::clamp(along, -1e9, 1e9))); };
            spots.push_back({cell(at_px.x / map.tile_px.x), cell(at_px.y / map.tile_px.y)});
        }
    }
    return spots;
}

// Returns, for each unmarked cell, whether a chain of unmarked cells joins it to the open air or to one of the
// `pending` cells, which hold items.
std::vector<bool> find_exposed_cells(const TiledMap& map, const CellSet& unmarked, const CellSet& solid,
                                     std::vector<Spot> pending) {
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
void fill_enclosed_cells(const TiledMap& map, std::vector<MapItemGroup>& groups) {
    std::map<const MapLayer*, std::vector<const TileCell*>> solid_cells;
    for (const MapItemGroup& group : groups) {
        if (group.classification.role != ItemRole::solid || group.cells.empty()) continue;
        std::vector<const TileCell*>& cells = solid_cells[group.layer];
        cells.insert(cells.end(), group.cells.begin(), group.cells.end());
    }
    std::vector<MapItemGroup> insides;
    for (MapItemGroup& group : groups) {
        if (group.classification.role != ItemRole::unknown || group.cells.empty() || !solid_cells.contains(group.layer))
            continue;
        const CellSet unmarked(group.cells);
        const std::vector<bool> is_exposed = find_exposed_cells(map, unmarked, CellSet(solid_cells[group.layer]),
                                                                spots_of_items(map, groups, group.layer->offset_px));
        MapItemGroup inside{group.layer, {ItemRole::solid, "", Source::enclosure}};
        for (const TileCell* cell : std::exchange(group.cells, {}))
            (is_exposed[*unmarked.index_of({cell->column, cell->row})] ? group : inside).cells.push_back(cell);
        insides.push_back(std::move(inside));
    }
    groups.insert(groups.end(), insides.begin(), insides.end());
}

}  // namespace

std::vector<PointNeedingGround> sample_support_points(const TiledMap& map, const std::vector<MapItemGroup>& groups) {
    std::vector<PointNeedingGround> starts;
    std::vector<PointNeedingGround> others;
    for (const MapItemGroup& group : groups) {
        const RoleClassification& classification = group.classification;
        if (classification.role < ItemRole::start ||
            is_in_list(classification.kind,
                       "swooper lift water wind bridge ledge swing conveyor rope wheel wrecking_ball barrel balloon "
                       "zone timer toggle portal"))
            continue;
        const auto add = [&](Vec2 at_px) {
            // A point is often placed exactly on the surface, or a pixel into it.
            const bool is_start = classification.role == ItemRole::start;
            (is_start ? starts : others).push_back({at_px - Vec2{0, map.tile_px.y / 4}, is_start});
        };
        for (const TileCell* cell : group.cells)
            add(group.layer->offset_px + Vec2{(cell->column + 0.5) * map.tile_px.x, (cell->row + 0.5) * map.tile_px.y});
        for (const TiledObject* object : group.objects) add(box_of(*object, *group.layer).centre());
    }
    std::vector<PointNeedingGround> sample;
    add_sample(starts, sample);
    add_sample(others, sample);
    return sample;
}

std::vector<bool> supported_by(const TiledMap& map, const MapItemGroup& group,
                               const std::vector<PointNeedingGround>& points) {
    std::vector<bool> supported(points.size());
    const CellSet cells(group.cells);
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec2 at_px = points[index].at_px - group.layer->offset_px;
        const CellSet::Spot spot{cell_at(at_px.x, map.tile_px.x), cell_at(at_px.y, map.tile_px.y)};
        const auto below = std::ranges::lower_bound(cells.spots(), spot);
        // The top cell may be a slope or a thin slab, with room in it to stand.
        const bool is_buried = cells.contains(spot) && cells.contains({spot.column, spot.row - 1});
        supported[index] = below != cells.spots().end() && below->column == spot.column && !is_buried;
    }
    for (const TiledObject* object : group.objects) {
        const Bounds box = box_of(*object, *group.layer);
        for (size_t index = 0; index < points.size(); ++index) {
            const Vec2 at_px = points[index].at_px;
            if (at_px.x >= box.min.x && at_px.x <= box.max.x && at_px.y <= box.max.y) supported[index] = true;
        }
    }
    return supported;
}

void detect_ground(const TiledMap& map, std::vector<MapItemGroup>& groups) {
    prefer_collision_layers(map, groups);
    const std::vector<PointNeedingGround> points = sample_support_points(map, groups);
    make_likeliest_group_solid(map, points, groups);
    make_supporting_group_solid(map, points, groups);
    use_shapes_as_fallback_ground(groups);
    fill_enclosed_cells(map, groups);
}

}  // namespace fox::tiled
