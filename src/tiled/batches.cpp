#include "tiled/batches.hpp"

#include <fmt/core.h>

#include <set>

#include "formats/source_text.hpp"
#include "formats/spelling.hpp"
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
    bool has_shapes = false;
    bool is_from_tile = true;  // A tile's marks hold wherever it is used, so they say less than an object's.
};

class Sorter {
public:
    Sorter(const Map& map, const LayerChoices& choices) : choices_(choices), referenced_(referenced_ids(map)) {}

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
            const Verdict verdict = decide(evidence_of(object));
            const std::string& label = object.marks.type.empty() ? object.marks.name : object.marks.type;
            batches[index_for(verdict, verdict.role < Role::solid ? label : "")].objects.push_back(&object);
        }
    }

private:
    const Evidence& evidence_of(const Tile& tile) {
        const auto [entry, is_new] = tiles_.try_emplace(&tile);
        if (!is_new) return entry->second;
        entry->second = {verdict_on(tile), verdict_on_picture(tile), !tile.shapes.empty()};
        if (entry->second.own.role == Role::unknown && !tile.shapes.empty())
            entry->second.own = verdict_on(tile.shapes.front());
        return entry->second;
    }

    Evidence evidence_of(const Object& object) {
        Evidence evidence = object.look.tile ? evidence_of(*object.look.tile) : Evidence{};
        const Verdict own = verdict_on(object);
        if (own.role != Role::unknown && !(own.is_ground() && evidence.own.is_actor())) {
            evidence.own = own;
            evidence.is_from_tile = false;
        }
        const bool is_marker = object.form == Object::Form::point || object.form == Object::Form::polyline;
        if (is_marker && !own.is_actor() && referenced_.contains(static_cast<double>(object.id)))
            evidence.own = {Role::route, "", Source::property};
        return evidence;
    }

    // A crate or a door that is painted into the ground is a block of it.
    Evidence as_cell(Evidence evidence) const {
        if (!layer_.is_ground()) return evidence;
        if (evidence.own.kind == "crate") evidence.own = {};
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
        size_t marked = 0;
        size_t shaped = 0;
        const auto count = [&](const Evidence& evidence) {
            marked += evidence.own.is_certain ? 1 : 0;
            shaped += evidence.has_shapes ? 1 : 0;
        };
        for (const Cell& cell : layer.cells) count(evidence_of(*cell.look.tile));
        for (const Object& object : layer.objects) count(evidence_of(object));
        const size_t all = layer.cells.size() + layer.objects.size();
        is_picky_ = !layer_.is_certain && (4 * marked >= all || 2 * shaped > all);
    }

    Verdict decide(const Evidence& evidence) const {
        const Verdict& own = evidence.own;
        if (layer_.role == Role::scenery && layer_.is_certain) return layer_;
        if (own.is_actor() || own.role == Role::route) return own;
        const bool is_own_ground = own.is_ground() && !evidence.is_from_tile;
        if (layer_.is_actor() && (!is_own_ground || layer_.kind == "lift")) return layer_;
        if (own.role == Role::one_way) return own;
        if (layer_.source == Source::option) return layer_;
        if (own.role == Role::scenery) return own;
        if ((layer_.role == Role::scenery || layer_.role == Role::route) && !is_own_ground) return layer_;
        if (evidence.picture.is_actor() && !own.is_ground()) return evidence.picture;
        Verdict ground = as_ground(evidence);
        if (ground.role == Role::solid && !choices_.solid.empty()) return {Role::scenery, "", Source::option};
        return ground;
    }

    Verdict as_ground(const Evidence& evidence) const {
        if (layer_.role == Role::one_way) return layer_;
        if (evidence.own.role == Role::solid) return evidence.own;
        if (layer_.role == Role::solid && (!is_picky_ || evidence.has_shapes)) return layer_;
        return evidence.has_shapes ? Verdict{Role::solid, "", Source::shape} : Verdict{};
    }

    const LayerChoices& choices_;
    std::set<double> referenced_;
    std::map<const Tile*, Evidence> tiles_;
    Verdict layer_;
    bool is_picky_ = false;
};

}  // namespace

std::string Batch::description(std::string_view cell_noun) const {
    const bool has_own_mark = verdict.source >= Source::picture && verdict.source != Source::option;
    const std::string& name = label.empty() && has_own_mark ? verdict.mark : label;
    return fmt::format("{}{} on layer {}", cells.empty() ? "object" : cell_noun,
                       name.empty() ? "" : ' ' + in_quotes(name), in_quotes(layer->marks.name));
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
