#include "tiled/batches.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/source_text.hpp"
#include "formats/spelling.hpp"
#include "tiled/figures.hpp"
#include "tiled/marks.hpp"
#include "tiled/refusal.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

using Source = Verdict::Source;

bool is_named(const Layer& layer, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const auto matches = [&](const std::string& own) { return lower_case(own) == lower_case(name); };
        return matches(layer.marks.name) || std::ranges::any_of(layer.groups, matches);
    });
}

void check_names(const Map& map, const std::vector<std::string>& chosen, std::string_view option) {
    std::set<std::string_view> unique;
    for (const Layer& layer : map.layers) {
        unique.insert(layer.marks.name);
        unique.insert(layer.groups.begin(), layer.groups.end());
    }
    const std::vector names(unique.begin(), unique.end());
    for (const std::string& name : chosen) {
        if (std::ranges::any_of(map.layers, [&](const Layer& layer) { return is_named(layer, {name}); })) continue;
        throw Refusal(
            fmt::format("this map has no layer {} for {}{}", in_quotes(name), option, suggestion(name, names)));
    }
}

std::set<double> referenced_ids(const Map& map) {
    std::set<double> ids;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            for (const Property& property : object.marks.properties) {
                if (property.is_reference) ids.insert(number_in(property.value).value_or(0));
            }
        }
    }
    ids.erase(0);
    return ids;
}

// What a cell or an object says of itself.
struct Evidence {
    Verdict own;
    Verdict picture;
    Verdict tileset;
    bool has_shapes = false;
    bool has_solid_shape = false;  // The shape's own marks say that it collides.
    bool is_slab = false;          // Its shapes are at least twice as wide as they are tall.
    bool can_join = false;         // Its shapes can meet those of the tile in the next cell.
    bool is_from_tile = true;      // A tile's marks hold wherever it is used, so they say less than an object's.
    bool is_object = false;
    bool is_labelled = false;
};

Evidence evidence_in(const Tile& tile, const Marks& marks, Vec2 grid_px) {
    Evidence evidence{verdict_on_tile(marks), verdict_on_file_name(tile.picture),
                      verdict_on_file_name(tile.tileset_name)};
    if (evidence.own.role == Role::unknown && !tile.shapes.empty()) {
        // An enemy's hit box is often called "collision" too, so that word says no more than the shape does.
        const Verdict of_shape = verdict_on(tile.shapes.front());
        evidence.has_solid_shape = of_shape.role == Role::solid && of_shape.is_certain;
        if (!evidence.has_solid_shape) evidence.own = of_shape;
    }
    Bounds box;
    for (const Figure& shape : tile.shapes.empty() ? std::vector<Figure>{} : shapes_of(tile)) {
        box = box.with(Bounds::of(shape.points));
        evidence.has_shapes = true;
    }
    if (!evidence.has_shapes) return evidence;
    const bool is_tall = !tile.fits_grid && box.size().y > std::max(1.5 * grid_px.y, box.size().x);
    evidence.is_slab = box.size().x >= 2 * box.size().y;
    evidence.can_join = !is_tall && (box.min.x <= 0 || box.max.x >= tile.size_px.x);
    return evidence;
}

class Sorter {
public:
    Sorter(const Map& map, const LayerChoices& choices)
        : choices_(choices), grid_px_(map.tile_px), referenced_(referenced_ids(map)) {
        for (const Layer& layer : map.layers) {
            for (const Cell& cell : layer.cells) painted_.insert(cell.look.tile);
        }
    }

    void sort(const Layer& layer, std::vector<Batch>& batches) {
        weigh(layer);
        std::map<std::tuple<Role, std::string_view, Source, std::string, std::string>, size_t> indexes;
        const auto index_for = [&](const Verdict& verdict, const std::string& label) {
            const auto [entry, is_new] =
                indexes.try_emplace({verdict.role, verdict.kind, verdict.source, verdict.mark, label}, batches.size());
            if (is_new) batches.push_back({&layer, verdict, label});
            return entry->second;
        };
        std::map<const Tile*, size_t> index_of_tile;
        for (const Cell& cell : layer.cells) {
            const auto [entry, is_new] = index_of_tile.try_emplace(cell.look.tile);
            if (is_new) entry->second = index_for(decide(as_cell(evidence_of(*cell.look.tile))), "");
            batches[entry->second].cells.push_back(&cell);
        }
        for (const Object& object : layer.objects) {
            Verdict verdict = decide(evidence_of(object));
            // Authors hide markers and collision shapes to see their work, but hide a thing to switch it off.
            if (object.is_hidden && (verdict.role == Role::thing || verdict.role == Role::hazard))
                verdict = {Role::scenery, "", Source::hidden};
            batches[index_for(verdict, verdict.role < Role::solid ? label_of(object) : "")].objects.push_back(&object);
        }
    }

private:
    static std::string label_of(const Object& object) {
        if (!object.marks.type.empty()) return object.marks.type;
        return object.marks.name.empty() && object.look.tile ? object.look.tile->marks.type : object.marks.name;
    }

    const Evidence& evidence_of(const Tile& tile) {
        const auto [entry, is_new] = tiles_.try_emplace(&tile);
        if (is_new) entry->second = evidence_in(tile, tile.marks, grid_px_);
        return entry->second;
    }

    Evidence inherited_by(const Object& object) {
        const Tile* tile = object.look.tile;
        if (!tile) return {};
        Evidence evidence = evidence_of(*tile);
        const Marks kept{tile->marks.type, "", not_overridden(tile->marks.properties, object.marks.properties)};
        if (kept.properties.size() < tile->marks.properties.size()) evidence.own = verdict_on_tile(kept);
        // A tile that is only ever placed as an object is not one of those that the ground is built from.
        evidence.can_join = evidence.can_join && painted_.contains(tile);
        return evidence;
    }

    Evidence evidence_of(const Object& object) {
        Evidence evidence = inherited_by(object);
        evidence.is_object = true;
        evidence.is_labelled = !label_of(object).empty();
        const Verdict own = verdict_on(object);
        // A class goes before a name, and so does a tile's class if it is exactly one of our kinds.
        const bool has_tiles_kind = object.marks.type.empty() && evidence.own.role == Role::thing &&
                                    evidence.own.source == Source::type && evidence.own.mark == evidence.own.kind;
        if (own.role != Role::unknown && !has_tiles_kind && !(own.is_ground() && evidence.own.is_actor())) {
            evidence.own = own;
            evidence.is_from_tile = false;
        }
        const bool is_marker =
            object.form == Object::Form::polyline ||
            (object.form == Object::Form::point && !(layer_.is_enemy() && own.role == Role::unknown));
        if (is_marker && !own.is_actor() && referenced_.contains(static_cast<double>(object.id)))
            evidence.own = {Role::route, "", Source::property};
        return evidence;
    }

    // A crate, a rock or a door that is painted into the ground is a block of it. So is each plank of a bridge.
    Evidence as_cell(Evidence evidence) const {
        if (is_among(evidence.own.kind, "bridge ledge seesaw swing")) evidence.own = {};
        if (!layer_.is_ground()) return evidence;
        if (is_among(evidence.own.kind, "crate boulder")) evidence.own = {};
        if (evidence.picture.kind == "crate" || evidence.picture.role == Role::door) evidence.picture = {};
        return evidence;
    }

    // A layer that is only called ground often holds flowers too. If its author marks what collides, or gives most
    // of it shapes, the rest does not collide.
    void weigh(const Layer& layer) {
        layer_ = verdict_on(layer);
        if (layer.has_parallax) layer_ = {Role::scenery, "", Source::layer, "parallax", true};
        if (is_named(layer, choices_.solid)) layer_ = {Role::solid, "", Source::option, "--solid", true};
        if (is_named(layer, choices_.one_way)) layer_ = {Role::one_way, "", Source::option, "--one-way", true};
        has_parallax_ = layer.has_parallax && layer_.source != Source::option;
        size_t marked = 0;
        size_t shaped = 0;
        const auto count = [&](const Evidence& evidence) {
            marked += (evidence.own.is_certain && evidence.own.is_ground()) || evidence.has_solid_shape ? 1 : 0;
            shaped += evidence.has_shapes ? 1 : 0;
        };
        for (const Cell& cell : layer.cells) count(evidence_of(*cell.look.tile));
        for (const Object& object : layer.objects) count(evidence_of(object));
        const size_t all = layer.cells.size() + layer.objects.size();
        is_picky_ = !layer_.is_certain && (4 * marked >= all || 2 * shaped > all);
    }

    Verdict decide(const Evidence& evidence) const {
        const Verdict& own = evidence.own;
        const Verdict& picture = evidence.picture;
        if (has_parallax_) return layer_;
        if (own.is_actor() || own.role == Role::route) return own;
        // Enemies collide too, so a property that says so does not make one ground.
        const bool only_collides = evidence.is_object && own.role == Role::solid && own.source == Source::property;
        if (only_collides && layer_.is_enemy()) return layer_;
        if (only_collides && picture.is_enemy() && !layer_.is_ground()) return picture;
        const bool is_own_ground = own.is_ground() && !evidence.is_from_tile;
        if (layer_.is_actor() && (!is_own_ground || layer_.kind == "lift")) return layer_;
        if (layer_.role == Role::scenery && layer_.is_certain && !(is_own_ground && own.is_certain)) return layer_;
        if (own.role == Role::one_way) return own;
        if (layer_.source == Source::option) return layer_;
        if (own.role == Role::scenery && (own.is_certain || !layer_.is_certain)) return own;
        if (picture.is_actor() && evidence.is_object && !own.is_ground() && layer_.says_foreground()) return picture;
        if ((layer_.role == Role::scenery || layer_.role == Role::route) && !is_own_ground) return layer_;
        if (picture.is_actor() && !own.is_ground()) return picture;
        Verdict ground = as_ground(evidence);
        if (ground.role == Role::solid && !choices_.solid.empty()) return {Role::scenery, "", Source::option};
        return ground;
    }

    Verdict as_ground(const Evidence& evidence) const {
        if (layer_.role == Role::one_way) return layer_;
        if (evidence.own.role == Role::solid) return evidence.own;
        const bool is_pictured_as_scenery = evidence.picture.role == Role::scenery && !evidence.can_join;
        if (is_pictured_as_scenery && evidence.has_shapes && !layer_.is_certain) return evidence.picture;
        if (layer_.role == Role::solid && (!is_picky_ || evidence.has_shapes)) return layer_;
        return evidence.has_shapes ? by_shape_alone(evidence) : Verdict{};
    }

    // Enemies and trees have collision shapes too. What is left unknown here may still be taken by guess_ground().
    static Verdict by_shape_alone(const Evidence& evidence) {
        if (evidence.picture.is_ground() || (evidence.can_join && !evidence.is_labelled))
            return {Role::solid, "", Source::shape};
        if (evidence.tileset.is_enemy() || evidence.tileset.role == Role::scenery) return evidence.tileset;
        return {evidence.is_slab && !evidence.is_labelled ? Role::solid : Role::unknown, "", Source::shape};
    }

    const LayerChoices& choices_;
    Vec2 grid_px_;
    std::set<double> referenced_;
    std::set<const Tile*> painted_;
    std::map<const Tile*, Evidence> tiles_;
    Verdict layer_;
    bool has_parallax_ = false;
    bool is_picky_ = false;
};

}  // namespace

Subject Batch::description(std::string_view cell_noun) const {
    const bool has_own_mark = verdict.source >= Source::picture && verdict.source != Source::option;
    const std::string& name = label.empty() && has_own_mark ? verdict.mark : label;
    return {fmt::format("{}{} on layer {}", cells.empty() ? "object" : cell_noun,
                        name.empty() ? "" : ' ' + in_quotes(name), in_quotes(layer->marks.name))};
}

std::vector<Batch> sort_into_batches(const Map& map, const LayerChoices& choices) {
    check_names(map, choices.solid, "--solid");
    check_names(map, choices.one_way, "--one-way");
    std::vector<Batch> batches;
    Sorter sorter(map, choices);
    for (const Layer& layer : map.layers) sorter.sort(layer, batches);
    return batches;
}

}  // namespace fox::tiled
