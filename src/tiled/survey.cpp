#include "tiled/survey.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/level_file.hpp"
#include "tiled/cell_set.hpp"
#include "tiled/losses.hpp"
#include "tiled/marks.hpp"
#include "tiled/platform_lines.hpp"
#include "tiled/refusal.hpp"
#include "tiled/solid_outlines.hpp"

namespace fox::tiled {
namespace {

using Source = Verdict::Source;

// Merging slows faster than the count grows.
constexpr size_t most_points = 200'000;
// Room is kept for what is nudged, thickened or put on top.
constexpr double farthest_m = world_limit_m - 20;
constexpr double marked_platform_tiles = 3;

std::string ground_outcome(const Verdict& verdict) {
    const std::string_view role = verdict.role == Role::solid ? "solid" : "one-way";
    switch (verdict.source) {
        case Source::likeness:
            return "solid, as the layer most like ground; --solid names another";
        case Source::support:
            return "solid, as all that is under the start or most of the things; --solid names another";
        case Source::enclosure:
            return "solid, being shut in by solid tiles";
        case Source::shape:
            return "solid, by its collision shape";
        case Source::layer:
            return fmt::format("{}, by the layer's {}", role, in_quotes(verdict.mark));
        case Source::option:
            return fmt::format("{}, as {} asks", role, verdict.mark);
        default:
            return std::string(role);
    }
}

std::string why_unused(const Batch& batch) {
    const Verdict& verdict = batch.verdict;
    if (verdict.role == Role::unknown && verdict.source == Source::shape) {
        return "it has a collision shape, but may be an enemy or a tree; give it a class such as \"enemy\" or "
               "\"ground\"";
    }
    if (verdict.role == Role::unknown) return "nothing says what it is";
    if (verdict.source == Source::hidden) return "it is hidden in Tiled";
    if (verdict.source == Source::option) return "--solid does not name its layer";
    if (verdict.source == Source::likeness) return "a collision layer gives the ground";
    if (batch.layer->has_parallax) return "scenery, with parallax";
    const std::string cause =
        verdict.mark.empty()
            ? "another object names it"
            : fmt::format("by {}{}", verdict.source == Source::layer ? "the layer's " : "", in_quotes(verdict.mark));
    if (verdict.role == Role::route) return fmt::format("a path or a marker ({}), and no lift follows it", cause);
    return "scenery, " + cause;
}

class Surveyor {
public:
    Surveyor(const Map& map, double metres_per_px, Notes& notes) : map_(map), notes_(notes) {
        survey_.metres_per_px = metres_per_px;
        survey_.tile_m = map.tile_px * metres_per_px;
        if (map.size_px) survey_.frame = Bounds::between({}, Vec2{map.size_px->x, -map.size_px->y} * metres_per_px);
    }

    void take(const Batch& batch) {
        offset_px_ = batch.layer->offset_px;
        if (batch.verdict.is_ground()) {
            take_ground_cells(batch);
            notes_.guessed(batch.description(), ground_outcome(batch.verdict), batch.cells.size());
            note_tiles(batch, batch.description());
            if (batch.layer->is_hidden)
                notes_.changed(batch.description(), "hidden in Tiled, but shown as ground", batch.cells.size());
            for (const Object* object : batch.objects) take_ground_object(batch, *object);
        } else if (batch.verdict.is_actor()) {
            take_actors(batch);
        } else {
            const std::string reason = why_unused(batch);
            notes_.left_out(batch.description(), reason, batch.cells.size());
            for (const Object* object : batch.objects) {
                if (!keep_as_route(batch, *object, reason)) notes_.left_out(batch.description(*object), reason);
            }
        }
    }

    Survey finish() {
        const double reach_m = std::max({-ground_.min.x, -ground_.min.y, ground_.max.x, ground_.max.y});
        if (ground_.empty() || reach_m <= farthest_m) return std::move(survey_);
        throw Refusal(fmt::format(
            "the map is too large: its ground reaches {:.0f} m from the origin, and a level ends at {} m; try --scale "
            "{:.2g}",
            reach_m, world_limit_m, 0.9 * survey_.metres_per_px * farthest_m / reach_m));
    }

private:
    Vec2 in_metres(Vec2 point_px) const {
        return Vec2{point_px.x + offset_px_.x, -point_px.y - offset_px_.y} * survey_.metres_per_px;
    }

    Figure in_metres(Figure figure) const {
        for (Vec2& point : figure.points) point = in_metres(point);
        return figure;
    }

    Bounds cells_in_metres(const Bounds& cells) const {
        const auto corner = [&](Vec2 at) { return in_metres(Vec2{at.x * map_.tile_px.x, at.y * map_.tile_px.y}); };
        return Bounds::between(corner(cells.min), corner(cells.max));
    }

    const std::vector<Figure>& shapes_for(const Tile& tile) {
        const auto [entry, is_new] = shapes_.try_emplace(&tile);
        if (is_new) entry->second = shapes_of(tile);
        return entry->second;
    }

    void add_ground(const Batch& batch, Figure figure_m) {
        points_ += figure_m.points.size();
        if (points_ > most_points) {
            throw Refusal(fmt::format("the map is too large: its ground has more than {} corners; import it in parts",
                                      most_points));
        }
        ground_ = ground_.with(Bounds::of(figure_m.points));
        (batch.verdict.role == Role::solid ? survey_.solids : survey_.one_ways).push_back(std::move(figure_m));
    }

    bool fills_its_cell(const Tile& tile) {
        if ((tile.size_px != map_.tile_px && !tile.fits_grid) || tile.offset_px != Vec2{}) return false;
        const std::vector<Figure>& shapes = shapes_for(tile);
        if (shapes.empty()) return true;
        const Polyline& points = shapes.front().points;
        if (shapes.size() > 1 || points.size() != 4 || shapes.front().ends == Ends::open) return false;
        return Bounds{{}, tile.size_px}.contains(Bounds::of(points)) &&
               std::abs(signed_area(points)) == tile.size_px.x * tile.size_px.y;
    }

    // The properties of the tiles in cells that are merged, once for each tile.
    void note_tiles(const Batch& batch, const Subject& what) {
        std::set<const Tile*> seen;
        for (const Cell* cell : batch.cells) {
            const Tile& tile = *cell->look.tile;
            if (!seen.insert(&tile).second) continue;
            count_copy(tile.marks);
            note_unused_properties(what, tile.marks, batch.verdict, notes_);
            for (const Object& shape : tile.shapes) {
                count_copy(shape.marks);
                note_unused_properties(what, shape.marks, batch.verdict, notes_);
            }
        }
    }

    void count_copy(const Marks& marks) {
        copied_bytes_ += bytes_in(marks);
        if (copied_bytes_ <= most_copied_bytes) return;
        throw Refusal(
            fmt::format("the map is too large: its cells inherit more than {} bytes of properties", most_copied_bytes));
    }

    void take_ground_cells(const Batch& batch) {
        std::vector<const Cell*> whole;
        for (const Cell* cell : batch.cells) {
            if (fills_its_cell(*cell->look.tile)) {
                whole.push_back(cell);
                continue;
            }
            for (const Figure& figure : shown_by(*cell, map_.tile_px, shapes_for(*cell->look.tile)))
                add_ground(batch, in_metres(figure));
        }
        for (const Bounds& block : CellSet(whole).blocks()) add_ground(batch, {corners_of(cells_in_metres(block))});
    }

    // Games fence their levels with tall thin walls, which we would paint as towers.
    bool is_fence(const Bounds& box) const {
        const Bounds& frame = survey_.frame;
        const double tile_m = survey_.tile_m.x;
        return !frame.empty() && box.size().x <= 1.01 * tile_m && box.size().y > 6 * tile_m &&
               (box.min.x < frame.min.x + tile_m / 4 || box.max.x > frame.max.x - tile_m / 4);
    }

    void take_ground_object(const Batch& batch, const Object& object) {
        const Subject what = batch.description(object);
        const Figure outline = in_metres(outline_of(object));
        if (outline.points.size() == 1) {
            if (!batch.verdict.says_platform()) return notes_.left_out(what, "a point has no surface");
            const Vec2 half{marked_platform_tiles / 2 * survey_.tile_m.x, 0};
            const Batch as_one_way{batch.layer, {Role::one_way}};
            add_ground(as_one_way, {{outline.points[0] - half, outline.points[0] + half}, Ends::open});
            notes_.guessed(what, "a point, so a one-way platform three tiles wide");
        } else if (is_fence(Bounds::of(outline.points))) {
            return notes_.left_out(what, "a wall at the map's edge, where the level ends anyway");
        } else if (!take_ground_shapes(batch, object, outline)) {
            return;
        }
        if (object.is_hidden || batch.layer->is_hidden) notes_.changed(what, "hidden in Tiled, but shown as ground");
        note_unused_properties(what, marks_with_tile(object), batch.verdict, notes_);
    }

    // Says whether any ground came of it.
    bool take_ground_shapes(const Batch& batch, const Object& object, const Figure& outline) {
        const Subject what = batch.description(object);
        std::vector<Figure> figures{outline};
        if (object.look.tile) {
            figures = shown_by(object, shapes_for(*object.look.tile));
            for (Figure& figure : figures) figure = in_metres(std::move(figure));
        }
        for (const Figure& figure : figures) add_ground(batch, figure);
        const bool is_solid = batch.verdict.role == Role::solid;
        if (is_solid ? std::ranges::all_of(figures, is_too_small) : platform_lines(figures).empty()) {
            notes_.left_out(what, is_solid ? "it is too small to keep at this scale"
                                           : "it is one-way, but too steep or too narrow to stand on");
            return false;
        }
        notes_.guessed(what, ground_outcome(batch.verdict));
        if (is_solid && outline.ends == Ends::open) notes_.changed(what, "a solid line is given a thickness");
        return true;
    }

    void take_actors(const Batch& batch) {
        const Verdict& verdict = batch.verdict;
        // Spikes, ladders, doors and pools are painted over many cells; each gem or enemy is in one.
        if (verdict.role != Role::thing || verdict.kind == "water" || verdict.kind == "lift" ||
            verdict.kind == "wind") {
            for (const Bounds& pool : CellSet(batch.cells).pools())
                add_find({.batch = &batch, .box = cells_in_metres(pool), .is_patch = true});
            note_tiles(batch, batch.description());
        } else {
            for (const Cell* cell : batch.cells) {
                const Figure picture = shown_by(*cell, map_.tile_px, {}).front();
                count_copy(cell->look.tile->marks);
                add_find({.batch = &batch,
                          .box = Bounds::of(in_metres(picture).points),
                          .marks = cell->look.tile->marks,
                          .look = cell->look});
            }
        }
        for (const Object* object : batch.objects) {
            add_find({.batch = &batch,
                      .box = Bounds::of(in_metres(outline_of(*object)).points),
                      .object = object,
                      .origin = in_metres(object->at_px),
                      .marks = marks_with_tile(*object),
                      .look = object->look});
        }
    }

    void add_find(const Find& find) {
        if (survey_.finds.size() == most_objects)
            throw Refusal(fmt::format("the map is too large: it has more than {} things to place", most_objects));
        survey_.finds.push_back(find);
    }

    // Whether a lift could name it. If so, its note waits until it is known whether one does.
    bool keep_as_route(const Batch& batch, const Object& object, const std::string& reason) {
        if (batch.verdict.role != Role::route || object.id == 0) return false;
        Figure line = in_metres(outline_of(object));
        const bool is_drawn = !object.points_px.empty();
        if (is_drawn && line.ends == Ends::joined) line.points.push_back(line.points.front());
        Route route{is_drawn ? line.points : Polyline{in_metres(object.at_px)}, batch.description(object), reason};
        return survey_.routes.emplace(object.id, std::move(route)).second;
    }

    const Map& map_;
    Notes& notes_;
    Survey survey_;
    Vec2 offset_px_;
    Bounds ground_;
    size_t points_ = 0;
    size_t copied_bytes_ = 0;
    std::map<const Tile*, std::vector<Figure>> shapes_;
};

}  // namespace

Survey survey_of(const Map& map, const std::vector<Batch>& batches, double metres_per_px, Notes& notes) {
    Surveyor surveyor(map, metres_per_px, notes);
    for (const Layer& layer : map.layers) {
        if (layer.is_picture) notes.left_out({"picture layer " + in_quotes(layer.marks.name)}, "the theme has its own");
    }
    note_unused_properties(map, notes);
    for (const Batch& batch : batches) surveyor.take(batch);
    return surveyor.finish();
}

std::vector<const Find*> finds_of(const Survey& survey, Role role) {
    std::vector<const Find*> finds;
    for (const Find& find : survey.finds) {
        if (find.verdict().role == role) finds.push_back(&find);
    }
    return finds;
}

}  // namespace fox::tiled
