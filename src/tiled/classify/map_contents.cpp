#include "tiled/classify/map_contents.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/level/level_file.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/read/tiled_map.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/report/lost_details.hpp"
#include "tiled/terrain/cell_set.hpp"
#include "tiled/terrain/solid_outlines.hpp"

namespace fox::tiled {
namespace {

using Source = RoleClassification::Source;

// The time to merge the ground grows faster than its number of points.
constexpr size_t most_points = 200'000;
// The margin leaves room for what is later moved, thickened or put on top of the ground.
constexpr double farthest_m = world_limit_m - 20;
constexpr double marked_platform_tiles = 3;

std::string ground_outcome(const RoleClassification& classification) {
    const std::string_view role = classification.role == ItemRole::solid ? "solid" : "one-way";
    switch (classification.source) {
        case Source::likeness:
            return "solid, as the layer most like ground; --solid names another";
        case Source::support:
            return "solid, as all that is under the start or most of the things; --solid names another";
        case Source::enclosure:
            return "solid, being shut in by solid tiles";
        case Source::shape:
            return "solid, by its collision shape";
        case Source::layer:
            return fmt::format("{}, by the layer's {}", role, in_quotes(classification.matched_text));
        case Source::option:
            return fmt::format("{}, as {} asks", role, classification.matched_text);
        default:
            return std::string(role);
    }
}

std::string why_unused(const MapItemGroup& group) {
    const RoleClassification& classification = group.classification;
    if (classification.role == ItemRole::unknown && classification.source == Source::shape) {
        return "it has a collision shape, but may be an enemy or a tree; give it a class such as \"enemy\" or "
               "\"ground\"";
    }
    if (classification.role == ItemRole::unknown) return "nothing says what it is";
    if (classification.source == Source::hidden) return "it is hidden in Tiled";
    if (classification.source == Source::option) return "--solid does not name its layer";
    if (classification.source == Source::likeness) return "a collision layer gives the ground";
    if (group.layer->has_parallax) return "scenery, with parallax";
    const std::string cause = classification.matched_text.empty()
                                  ? "another object names it"
                                  : fmt::format("by {}{}", classification.source == Source::layer ? "the layer's " : "",
                                                in_quotes(classification.matched_text));
    if (classification.role == ItemRole::path)
        return fmt::format("a path or a marker ({}), and no lift follows it", cause);
    return "scenery, " + cause;
}

// Builds the MapContents, one item group at a time.
class MapContentsBuilder {
public:
    MapContentsBuilder(const TiledMap& map, double metres_per_px, ImportReport& report) : map_(map), report_(report) {
        contents_.metres_per_px = metres_per_px;
        contents_.tile_m = map.tile_px * metres_per_px;
        if (map.size_px) contents_.frame = Bounds::between({}, Vec2{map.size_px->x, -map.size_px->y} * metres_per_px);
    }

    void add_group(const MapItemGroup& group) {
        offset_px_ = group.layer->offset_px;
        if (group.classification.is_ground()) {
            add_ground_cells(group);
            report_.add_guess(group.description(), ground_outcome(group.classification), group.cells.size());
            report_tile_properties(group, group.description());
            if (group.layer->is_hidden)
                report_.add_change(group.description(), "hidden in Tiled, but shown as ground", group.cells.size());
            for (const TiledObject* object : group.objects) add_ground_object(group, *object);
        } else if (group.classification.is_item()) {
            add_items(group);
        } else {
            const std::string reason = why_unused(group);
            report_.add_omission(group.description(), reason, group.cells.size());
            for (const TiledObject* object : group.objects) {
                if (!store_as_path(group, *object, reason)) report_.add_omission(group.description(*object), reason);
            }
        }
    }

    MapContents finish() {
        const double reach_m =
            std::max({-ground_bounds_.min.x, -ground_bounds_.min.y, ground_bounds_.max.x, ground_bounds_.max.y});
        if (ground_bounds_.empty() || reach_m <= farthest_m) return std::move(contents_);
        throw ImportError(fmt::format(
            "the map is too large: its ground reaches {:.0f} m from the origin, and a level ends at {} m; try --scale "
            "{:.2g}",
            reach_m, world_limit_m, 0.9 * contents_.metres_per_px * farthest_m / reach_m));
    }

private:
    Vec2 in_metres(Vec2 point_px) const {
        return Vec2{point_px.x + offset_px_.x, -point_px.y - offset_px_.y} * contents_.metres_per_px;
    }

    Outline in_metres(Outline shape) const {
        for (Vec2& point : shape.points) point = in_metres(point);
        return shape;
    }

    Bounds cells_in_metres(const Bounds& cells) const {
        const auto corner = [&](Vec2 at) { return in_metres(Vec2{at.x * map_.tile_px.x, at.y * map_.tile_px.y}); };
        return Bounds::between(corner(cells.min), corner(cells.max));
    }

    const std::vector<Outline>& shapes_for(const Tile& tile) {
        const auto [entry, is_new] = shapes_.try_emplace(&tile);
        if (is_new) entry->second = collision_shapes_of(tile);
        return entry->second;
    }

    void add_ground(const MapItemGroup& group, Outline shape_m) {
        points_ += shape_m.points.size();
        if (points_ > most_points) {
            throw ImportError(fmt::format(
                "the map is too large: its ground has more than {} corners; import it in parts", most_points));
        }
        ground_bounds_ = ground_bounds_.with(Bounds::of(shape_m.points));
        (group.classification.role == ItemRole::solid ? contents_.solids : contents_.one_ways)
            .push_back(std::move(shape_m));
    }

    bool fills_its_cell(const Tile& tile) {
        if ((tile.size_px != map_.tile_px && !tile.fits_grid) || tile.offset_px != Vec2{}) return false;
        const std::vector<Outline>& shapes = shapes_for(tile);
        if (shapes.empty()) return true;
        const Polyline& points = shapes.front().points;
        if (shapes.size() > 1 || points.size() != 4 || shapes.front().ends == LineEnds::open) return false;
        return Bounds{{}, tile.size_px}.contains(Bounds::of(points)) &&
               std::abs(signed_area(points)) == tile.size_px.x * tile.size_px.y;
    }

    // Reports the unused properties of the tiles in cells that are merged, once for each tile.
    void report_tile_properties(const MapItemGroup& group, const ReportedMapPart& what) {
        std::set<const Tile*> seen;
        for (const TileCell* cell : group.cells) {
            const Tile& tile = *cell->tile_ref.tile;
            if (!seen.insert(&tile).second) continue;
            count_copy(tile.metadata);
            report_unused_properties(what, tile.metadata, group.classification, report_);
            for (const TiledObject& shape : tile.shapes) {
                count_copy(shape.metadata);
                report_unused_properties(what, shape.metadata, group.classification, report_);
            }
        }
    }

    void count_copy(const TiledAttributes& metadata) {
        copied_bytes_ += metadata_bytes(metadata);
        if (copied_bytes_ <= most_copied_bytes) return;
        throw ImportError(
            fmt::format("the map is too large: its cells inherit more than {} bytes of properties", most_copied_bytes));
    }

    void add_ground_cells(const MapItemGroup& group) {
        std::vector<const TileCell*> whole;
        for (const TileCell* cell : group.cells) {
            if (fills_its_cell(*cell->tile_ref.tile)) {
                whole.push_back(cell);
                continue;
            }
            for (const Outline& shape : placed_tile_shapes(*cell, map_.tile_px, shapes_for(*cell->tile_ref.tile)))
                add_ground(group, in_metres(shape));
        }
        for (const Bounds& block : CellSet(whole).exact_rectangles())
            add_ground(group, {corners_of(cells_in_metres(block))});
    }

    // Games fence their levels with tall thin walls, which we would paint as towers.
    bool is_boundary_wall(const Bounds& box) const {
        const Bounds& frame = contents_.frame;
        const double tile_m = contents_.tile_m.x;
        return !frame.empty() && box.size().x <= 1.01 * tile_m && box.size().y > 6 * tile_m &&
               (box.min.x < frame.min.x + tile_m / 4 || box.max.x > frame.max.x - tile_m / 4);
    }

    void add_ground_object(const MapItemGroup& group, const TiledObject& object) {
        const ReportedMapPart what = group.description(object);
        const Outline outline = in_metres(outline_of(object));
        if (outline.points.size() == 1) {
            if (!group.classification.is_named_platform()) return report_.add_omission(what, "a point has no surface");
            const Vec2 half{marked_platform_tiles / 2 * contents_.tile_m.x, 0};
            const MapItemGroup as_one_way{group.layer, {ItemRole::one_way}};
            add_ground(as_one_way, {{outline.points[0] - half, outline.points[0] + half}, LineEnds::open});
            report_.add_guess(what, "a point, so a one-way platform three tiles wide");
        } else if (is_boundary_wall(Bounds::of(outline.points))) {
            return report_.add_omission(what, "a wall at the map's edge, where the level ends anyway");
        } else if (!add_ground_shapes(group, object, outline)) {
            return;
        }
        if (object.is_hidden || group.layer->is_hidden)
            report_.add_change(what, "hidden in Tiled, but shown as ground");
        report_unused_properties(what, metadata_with_tile(object), group.classification, report_);
    }

    // Returns whether the map object gave any usable ground.
    bool add_ground_shapes(const MapItemGroup& group, const TiledObject& object, const Outline& outline) {
        const ReportedMapPart what = group.description(object);
        std::vector<Outline> shapes{outline};
        if (object.tile_ref.tile) {
            shapes = placed_tile_shapes(object, shapes_for(*object.tile_ref.tile));
            for (Outline& shape : shapes) shape = in_metres(std::move(shape));
        }
        for (const Outline& shape : shapes) add_ground(group, shape);
        const bool is_solid = group.classification.role == ItemRole::solid;
        if (is_solid ? std::ranges::all_of(shapes, is_too_small) : platform_lines(shapes).empty()) {
            report_.add_omission(what, is_solid ? "it is too small to keep at this scale"
                                                : "it is one-way, but too steep or too narrow to stand on");
            return false;
        }
        report_.add_guess(what, ground_outcome(group.classification));
        if (is_solid && outline.ends == LineEnds::open) report_.add_change(what, "a solid line is given a thickness");
        return true;
    }

    void add_items(const MapItemGroup& group) {
        const RoleClassification& classification = group.classification;
        // Spikes, ladders, doors and pools are painted over many cells; each gem or enemy is in one.
        if (classification.role != ItemRole::level_object ||
            is_in_list(classification.kind, "water lift wind conveyor rope weak_wall")) {
            for (const Bounds& pool : CellSet(group.cells).surface_rectangles())
                add_item({.group = &group, .box = cells_in_metres(pool), .is_patch = true});
            report_tile_properties(group, group.description());
        } else {
            for (const TileCell* cell : group.cells) {
                const Outline picture = placed_tile_shapes(*cell, map_.tile_px, {}).front();
                count_copy(cell->tile_ref.tile->metadata);
                add_item({.group = &group,
                          .box = Bounds::of(in_metres(picture).points),
                          .metadata = cell->tile_ref.tile->metadata,
                          .tile_ref = cell->tile_ref});
            }
        }
        for (const TiledObject* object : group.objects) {
            add_item({.group = &group,
                      .box = Bounds::of(in_metres(outline_of(*object)).points),
                      .object = object,
                      .origin = in_metres(object->at_px),
                      .metadata = metadata_with_tile(*object),
                      .tile_ref = object->tile_ref});
        }
    }

    void add_item(const LevelObjectCandidate& item) {
        if (contents_.items.size() == most_objects)
            throw ImportError(fmt::format("the map is too large: it has more than {} things to place", most_objects));
        contents_.items.push_back(item);
    }

    // Stores the map object as a path if a lift could name it, and returns whether it did. A path is reported later,
    // once it is known whether a lift follows it.
    bool store_as_path(const MapItemGroup& group, const TiledObject& object, const std::string& reason) {
        if (group.classification.role != ItemRole::path || object.id == 0) return false;
        Outline line = in_metres(outline_of(object));
        const bool is_drawn = !object.points_px.empty();
        if (is_drawn && line.ends == LineEnds::joined) line.points.push_back(line.points.front());
        ImportedLiftPath map_path{is_drawn ? line.points : Polyline{in_metres(object.at_px)}, group.description(object),
                                  reason};
        return contents_.paths.emplace(object.id, std::move(map_path)).second;
    }

    const TiledMap& map_;
    ImportReport& report_;
    MapContents contents_;
    Vec2 offset_px_;
    Bounds ground_bounds_;
    size_t points_ = 0;
    size_t copied_bytes_ = 0;
    std::map<const Tile*, std::vector<Outline>> shapes_;
};

}  // namespace

MapContents collect_contents(const TiledMap& map, const std::vector<MapItemGroup>& groups, double metres_per_px,
                             ImportReport& report) {
    MapContentsBuilder builder(map, metres_per_px, report);
    for (const MapLayer& layer : map.layers) {
        if (layer.is_image_layer)
            report.add_omission({"picture layer " + in_quotes(layer.metadata.name)}, "the theme has its own");
    }
    report_unused_properties(map, report);
    for (const MapItemGroup& group : groups) builder.add_group(group);
    return builder.finish();
}

std::vector<const LevelObjectCandidate*> items_with_role(const MapContents& contents, ItemRole role) {
    std::vector<const LevelObjectCandidate*> items;
    for (const LevelObjectCandidate& item : contents.items) {
        if (item.classification().role == role) items.push_back(&item);
    }
    return items;
}

}  // namespace fox::tiled
