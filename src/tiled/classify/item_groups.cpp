#include "tiled/classify/item_groups.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/io/source_text.hpp"
#include "formats/io/spelling.hpp"
#include "game/kinds/movable/crate.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/read/tiled_map.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/terrain/outlines.hpp"

namespace fox::tiled {
namespace {

using Source = RoleClassification::Source;

bool is_named(const MapLayer& layer, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const auto matches = [&](const std::string& own) { return lower_case(own) == lower_case(name); };
        return matches(layer.metadata.name) || std::ranges::any_of(layer.groups, matches);
    });
}

void check_names(const TiledMap& map, const std::vector<std::string>& chosen, std::string_view option) {
    std::set<std::string_view> unique;
    for (const MapLayer& layer : map.layers) {
        unique.insert(layer.metadata.name);
        unique.insert(layer.groups.begin(), layer.groups.end());
    }
    const std::vector names(unique.begin(), unique.end());
    for (const std::string& name : chosen) {
        if (std::ranges::any_of(map.layers, [&](const MapLayer& layer) { return is_named(layer, {name}); })) continue;
        throw ImportError(fmt::format("this map has no layer {} for {}{}", in_quotes(name), option,
                                      spelling_suggestion(name, names)));
    }
}

// Returns the ids that object properties name. If `by_kind` is given, only objects of that kind count.
std::set<double> referenced_ids(const TiledMap& map, std::string_view by_kind = "") {
    std::set<double> ids;
    for (const MapLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            const auto& properties = object.metadata.properties;
            if (std::ranges::none_of(properties, &TiledProperty::is_reference)) continue;
            if (!by_kind.empty() && classification_of(object).kind != by_kind) continue;
            for (const TiledProperty& property : properties) {
                if (property.is_reference && (by_kind.empty() || !names_a_carrier(property)))
                    ids.insert(parse_number(property.value).value_or(0));
            }
        }
    }
    ids.erase(0);
    return ids;
}

// The clues to what a cell or a map object is: its own metadata, the names of its image and tileset, and its shapes.
struct RoleEvidence {
    RoleClassification own;
    RoleClassification picture;
    RoleClassification tileset;
    bool has_shapes = false;
    bool has_solid_shape = false;  // The shape's own metadata says that it collides.
    bool is_slab = false;          // Its shapes are at least twice as wide as they are tall.
    bool can_join = false;         // Its shapes can meet those of the tile in the next cell.
    bool is_from_tile = true;      // `own` comes from the tile, which is weaker evidence than from an object.
    bool is_object = false;
    bool is_labelled = false;
};

RoleEvidence evidence_in(const Tile& tile, const TiledAttributes& metadata, Vec2 grid_px) {
    RoleEvidence evidence{classify_tile(metadata), classify_file_name(tile.image_name),
                          classify_file_name(tile.tileset_name)};
    if (evidence.own.role == ItemRole::unknown && !tile.shapes.empty()) {
        // An enemy's hit box is often called "collision" too, so that word says no more than the shape does.
        const RoleClassification of_shape = classification_of(tile.shapes.front());
        evidence.has_solid_shape = of_shape.role == ItemRole::solid && of_shape.is_certain;
        if (!evidence.has_solid_shape) evidence.own = of_shape;
    }
    Bounds box;
    for (const Outline& shape : tile.shapes.empty() ? std::vector<Outline>{} : collision_shapes_of(tile)) {
        box = box.with(Bounds::of(shape.points));
        evidence.has_shapes = true;
    }
    if (!evidence.has_shapes) return evidence;
    const bool is_tall = !tile.fits_grid && box.size().y > std::max(1.5 * grid_px.y, box.size().x);
    evidence.is_slab = box.size().x >= 2 * box.size().y;
    evidence.can_join = !is_tall && (box.min.x <= 0 || box.max.x >= tile.size_px.x);
    return evidence;
}

// Classifies the cells and map objects of one layer at a time, and adds them to groups.
class LayerClassifier {
public:
    LayerClassifier(const TiledMap& map, const SolidLayerNames& choices)
        : choices_(choices),
          grid_px_(map.tile_px),
          referenced_(referenced_ids(map)),
          portal_exits_(referenced_ids(map, "portal")) {
        for (const MapLayer& layer : map.layers) {
            for (const TileCell& cell : layer.cells) tiles_in_cells_.insert(cell.tile_ref.tile);
        }
    }

    void classify(const MapLayer& layer, std::vector<MapItemGroup>& groups) {
        classify_layer(layer);
        std::map<std::tuple<ItemRole, std::string_view, Source, std::string, std::string>, size_t> indexes;
        const auto index_for = [&](const RoleClassification& classification, const std::string& label) {
            const auto [entry, is_new] = indexes.try_emplace(
                {classification.role, classification.kind, classification.source, classification.matched_text, label},
                groups.size());
            if (is_new) groups.push_back({&layer, classification, label});
            return entry->second;
        };
        std::map<const Tile*, size_t> index_of_tile;
        for (const TileCell& cell : layer.cells) {
            const auto [entry, is_new] = index_of_tile.try_emplace(cell.tile_ref.tile);
            if (is_new) entry->second = index_for(decide(as_cell(evidence_of(*cell.tile_ref.tile))), "");
            groups[entry->second].cells.push_back(&cell);
        }
        for (const TiledObject& object : layer.objects) {
            RoleClassification classification = decide(evidence_of(object));
            // Authors hide markers and collision shapes to see their work, but hide an item to switch it off.
            if (object.is_hidden &&
                (classification.role == ItemRole::level_object || classification.role == ItemRole::hazard))
                classification = {ItemRole::scenery, "", Source::hidden};
            groups[index_for(classification, classification.role < ItemRole::solid ? label_of(object) : "")]
                .objects.push_back(&object);
        }
    }

private:
    static std::string label_of(const TiledObject& object) {
        if (!object.metadata.type.empty()) return object.metadata.type;
        return object.metadata.name.empty() && object.tile_ref.tile ? object.tile_ref.tile->metadata.type
                                                                    : object.metadata.name;
    }

    const RoleEvidence& evidence_of(const Tile& tile) {
        const auto [entry, is_new] = tiles_.try_emplace(&tile);
        if (is_new) entry->second = evidence_in(tile, tile.metadata, grid_px_);
        return entry->second;
    }

    RoleEvidence inherited_by(const TiledObject& object) {
        const Tile* tile = object.tile_ref.tile;
        if (!tile) return {};
        RoleEvidence evidence = evidence_of(*tile);
        const TiledAttributes kept{tile->metadata.type, "",
                                   not_overridden(tile->metadata.properties, object.metadata.properties)};
        if (kept.properties.size() < tile->metadata.properties.size()) evidence.own = classify_tile(kept);
        // A tile that is only ever placed as an object is not one of those that the ground is built from.
        evidence.can_join = evidence.can_join && tiles_in_cells_.contains(tile);
        return evidence;
    }

    RoleEvidence evidence_of(const TiledObject& object) {
        RoleEvidence evidence = inherited_by(object);
        evidence.is_object = true;
        evidence.is_labelled = !label_of(object).empty();
        const RoleClassification own = classification_of(object);
        // A class takes priority over a name. So does the tile's class, if it is exactly the name of one of our kinds.
        const bool has_tiles_kind = object.metadata.type.empty() && evidence.own.role == ItemRole::level_object &&
                                    evidence.own.source == Source::type &&
                                    evidence.own.matched_text == evidence.own.kind;
        if (own.role != ItemRole::unknown && !has_tiles_kind && !(own.is_ground() && evidence.own.is_item())) {
            evidence.own = own;
            evidence.is_from_tile = false;
        }
        const bool is_marker =
            object.form == TiledObject::Form::polyline ||
            (object.form == TiledObject::Form::point && !(layer_.is_enemy() && own.role == ItemRole::unknown));
        if (is_marker && !own.is_item() && referenced_.contains(static_cast<double>(object.id)))
            evidence.own = {ItemRole::path, "", Source::property};
        if (evidence.own.is_only_a_marker() && portal_exits_.contains(static_cast<double>(object.id)))
            evidence.own = {ItemRole::level_object, "portal", Source::name, label_of(object)};
        return evidence;
    }

    // Adjusts the evidence for a tile in a cell. A crate, a rock or a door that is painted into a ground layer is just
    // a block of ground. So is each plank of a bridge.
    RoleEvidence as_cell(RoleEvidence evidence) const {
        if (is_in_list(evidence.own.kind, "bridge ledge seesaw swing")) evidence.own = {};
        for (RoleClassification* clue : {&evidence.own, &evidence.picture}) {
            if (clue->kind == "rope" && evidence.is_slab) *clue = {};
        }
        if (!layer_.is_ground()) return evidence;
        if (is_in_list(evidence.own.kind, "crate boulder barrel")) evidence.own = {};
        if (evidence.picture.kind == Crate::name || evidence.picture.role == ItemRole::door) evidence.picture = {};
        return evidence;
    }

    // Classifies the layer itself. A layer that is only called ground often holds flowers too. So if its author marks
    // what collides, or gives most of it shapes, the rest does not collide.
    void classify_layer(const MapLayer& layer) {
        layer_ = classification_of(layer);
        if (layer.has_parallax) layer_ = {ItemRole::scenery, "", Source::layer, "parallax", true};
        if (is_named(layer, choices_.solid)) layer_ = {ItemRole::solid, "", Source::option, "--solid", true};
        if (is_named(layer, choices_.one_way)) layer_ = {ItemRole::one_way, "", Source::option, "--one-way", true};
        has_parallax_ = layer.has_parallax && layer_.source != Source::option;
        size_t marked = 0;
        size_t shaped = 0;
        const auto count = [&](const RoleEvidence& evidence) {
            marked += (evidence.own.is_certain && evidence.own.is_ground()) || evidence.has_solid_shape ? 1 : 0;
            shaped += evidence.has_shapes ? 1 : 0;
        };
        for (const TileCell& cell : layer.cells) count(evidence_of(*cell.tile_ref.tile));
        for (const TiledObject& object : layer.objects) count(evidence_of(object));
        const size_t all = layer.cells.size() + layer.objects.size();
        needs_collision_evidence_ = !layer_.is_certain && (4 * marked >= all || 2 * shaped > all);
    }

    // Chooses between the evidence and the layer's classification. The first rule that applies wins.
    RoleClassification decide(const RoleEvidence& evidence) const {
        const RoleClassification& own = evidence.own;
        const RoleClassification& picture = evidence.picture;
        if (has_parallax_) return layer_;
        if (own.is_item() || own.role == ItemRole::path) return own;
        // Enemies collide too, so a property that says so does not make one ground.
        const bool only_collides = evidence.is_object && own.role == ItemRole::solid && own.source == Source::property;
        if (only_collides && layer_.is_enemy()) return layer_;
        if (only_collides && picture.is_enemy() && !layer_.is_ground()) return picture;
        const bool is_own_ground = own.is_ground() && !evidence.is_from_tile;
        if (layer_.is_item() && (!is_own_ground || layer_.kind == Lift::name)) return layer_;
        if (layer_.role == ItemRole::scenery && layer_.is_certain && !(is_own_ground && own.is_certain)) return layer_;
        if (own.role == ItemRole::one_way) return own;
        if (layer_.source == Source::option) return layer_;
        if (own.role == ItemRole::scenery && (own.is_certain || !layer_.is_certain)) return own;
        if (picture.is_item() && evidence.is_object && !own.is_ground() && layer_.is_named_foreground()) return picture;
        if ((layer_.role == ItemRole::scenery || layer_.role == ItemRole::path) && !is_own_ground) return layer_;
        if (picture.is_item() && !own.is_ground()) return picture;
        RoleClassification ground = as_ground(evidence);
        if (ground.role == ItemRole::solid && !choices_.solid.empty()) return {ItemRole::scenery, "", Source::option};
        return ground;
    }

    RoleClassification as_ground(const RoleEvidence& evidence) const {
        if (layer_.role == ItemRole::one_way) return layer_;
        if (evidence.own.role == ItemRole::solid) return evidence.own;
        const bool is_pictured_as_scenery = evidence.picture.role == ItemRole::scenery && !evidence.can_join;
        if (is_pictured_as_scenery && evidence.has_shapes && !layer_.is_certain) return evidence.picture;
        if (layer_.role == ItemRole::solid && (!needs_collision_evidence_ || evidence.has_shapes)) return layer_;
        return evidence.has_shapes ? by_shape_alone(evidence) : RoleClassification{};
    }

    // Enemies and trees have collision shapes too. What is left unknown here may still become solid in detect_ground().
    static RoleClassification by_shape_alone(const RoleEvidence& evidence) {
        if (evidence.picture.is_ground() || (evidence.can_join && !evidence.is_labelled))
            return {ItemRole::solid, "", Source::shape};
        if (evidence.tileset.is_enemy() || evidence.tileset.role == ItemRole::scenery) return evidence.tileset;
        return {evidence.is_slab && !evidence.is_labelled ? ItemRole::solid : ItemRole::unknown, "", Source::shape};
    }

    const SolidLayerNames& choices_;
    Vec2 grid_px_;
    std::set<double> referenced_;
    std::set<double> portal_exits_;
    std::set<const Tile*> tiles_in_cells_;
    std::map<const Tile*, RoleEvidence> tiles_;
    RoleClassification layer_;
    bool has_parallax_ = false;
    bool needs_collision_evidence_ = false;
};

}  // namespace

ReportedMapPart MapItemGroup::description(std::string_view cell_noun) const {
    const bool has_own_keyword = classification.source >= Source::image && classification.source != Source::option;
    const std::string& name = label.empty() && has_own_keyword ? classification.matched_text : label;
    return {fmt::format("{}{} on layer {}", cells.empty() ? "object" : cell_noun,
                        name.empty() ? "" : ' ' + in_quotes(name), in_quotes(layer->metadata.name))};
}

std::vector<MapItemGroup> classify_map(const TiledMap& map, const SolidLayerNames& choices) {
    check_names(map, choices.solid, "--solid");
    check_names(map, choices.one_way, "--one-way");
    std::vector<MapItemGroup> groups;
    LayerClassifier classifier(map, choices);
    for (const MapLayer& layer : map.layers) classifier.classify(layer, groups);
    return groups;
}

}  // namespace fox::tiled
