#include "tiled/place/item_plans.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "game/kinds/fluids/lava.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/machines/spikes.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/kinds/pickups/key.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/place/object_properties.hpp"

namespace fox::tiled {
namespace {

constexpr Vec2 smallest_pool_m{0.5, 0.3};
// Each key of a colour is linked to each lock of that colour, so their numbers multiply.
constexpr size_t most_keys_of_a_colour = 20;

// Returns whether the ground holds the liquid in on both sides, or it lies in a pit.
bool forms_a_pool(const Bounds& box, const FreeSpaceFinder& placement) {
    constexpr double bank_m = 0.3;
    const double y = box.max.y - smallest_pool_m.y / 2;
    const auto has_bank_at = [&](double x) {
        return x < placement.extent().min.x || x > placement.extent().max.x || placement.terrain().contains({x, y});
    };
    const Vec2 middle{box.centre().x, y};
    if (!world_bounds.contains(box)) return false;
    if (!placement.terrain().contains(middle) && !placement.floor_under(middle)) return true;
    return has_bank_at(box.min.x - bank_m) && has_bank_at(box.max.x + bank_m) &&
           placement.terrain().ground_below({middle.x, box.max.y + bank_m}, bank_m + 0.1) == std::nullopt;
}

// Any other hazard becomes spikes, because a pool that stood on open ground would be a wall of lava.
bool becomes_lava(const LevelObjectCandidate& item, const FreeSpaceFinder& placement) {
    if (item.box.size().x < smallest_pool_m.x || item.box.size().y < smallest_pool_m.y) return false;
    if (properties_set_fields(item, Lava::name)) return true;
    const bool is_called_lava =
        is_called(item, "lava magma") || has_term(item.group->layer->metadata.name, "lava magma");
    return is_called_lava && forms_a_pool(item.box, placement);
}

void add_stated_links(const MapContents& contents, const Tuning& tuning, std::vector<ItemPlan>& plans) {
    std::map<int64_t, size_t> index_of;
    for (size_t index = 0; index < plans.size(); ++index) {
        if (const TiledObject* object = contents.items[index].object) index_of.emplace(object->id, index);
    }
    for (size_t index = 0; index < plans.size(); ++index) {
        const LevelObjectCandidate& item = contents.items[index];
        ItemPlan& plan = plans[index];
        for (const TiledProperty& property : item.metadata.properties) {
            const auto named = referenced_id(property) == 0 ? index_of.end() : index_of.find(referenced_id(property));
            if (named == index_of.end() || named->second == index) continue;
            const size_t other = named->second;
            const LinkPurpose purpose = purpose_of(item, property);
            if (purpose == LinkPurpose::carrier && !plan.carrier) plan.carrier = other;
            if (purpose == LinkPurpose::partner && !plan.partner) plan.partner = other;
            if (purpose == LinkPurpose::key && plans[other].kind == Key::name) plans[other].targets.push_back(index);
            if (purpose == LinkPurpose::target && field_report_for(plan_object(plan.kind, {}, tuning)).has_targets)
                plan.targets.push_back(other);
        }
    }
}

std::string colour_of(const LevelObjectCandidate& item) {
    constexpr std::string_view colours =
        "red orange yellow green blue purple pink black white gold silver bronze copper iron";
    for (const std::string& name : {item.classification().matched_text, item.metadata.name}) {
        for (const std::string& word : split_words(name)) {
            if (is_in_list(word, colours)) return word;
        }
    }
    return "";
}

// Most games match keys to locks in their code, so their maps say no more than a colour.
void link_keys_by_colour(const MapContents& contents, std::vector<ItemPlan>& plans) {
    std::set<size_t> opened;
    std::map<std::string, std::vector<size_t>> keys;
    for (size_t index = 0; index < plans.size(); ++index) {
        opened.insert(plans[index].targets.begin(), plans[index].targets.end());
        if (plans[index].kind == Key::name && plans[index].targets.empty())
            keys[colour_of(contents.items[index])].push_back(index);
    }
    for (size_t index = 0; index < plans.size(); ++index) {
        const LevelObjectCandidate& item = contents.items[index];
        if (item.classification().role != ItemRole::door || opened.contains(index) || !is_called(item, lock_names))
            continue;
        const std::vector<size_t>& fitting = keys[colour_of(item)];
        if (fitting.size() > most_keys_of_a_colour) continue;
        for (const size_t key : fitting) {
            plans[key].targets.push_back(index);
            plans[key].remark = ", which opens the locks that match its colour";
        }
    }
}

}  // namespace

std::vector<ItemPlan> plan_items(const MapContents& contents, const FreeSpaceFinder& placement) {
    std::vector<ItemPlan> plans;
    for (const LevelObjectCandidate& item : contents.items) {
        const bool is_lava = item.classification().role == ItemRole::hazard && becomes_lava(item, placement);
        plans.push_back({.kind = is_lava ? Lava::name : item.classification().kind});
    }
    add_stated_links(contents, placement.tuning(), plans);
    link_keys_by_colour(contents, plans);
    for (const ItemPlan& plan : plans) {
        for (const size_t target : plan.targets) plans[target].is_target = true;
    }
    for (size_t index = 0; index < plans.size(); ++index) {
        ItemPlan& plan = plans[index];
        const ItemRole role = contents.items[index].classification().role;
        if (role == ItemRole::door && plan.is_target) plan.kind = Door::name;
        if (role == ItemRole::hazard && plan.kind.empty() && plan.carrier) plan.kind = Spikes::name;
        if (plan.kind == Key::name && plan.targets.empty()) {
            plan.kind = Gem::name;
            plan.remark = ", since it is a key that opens nothing";
        }
    }
    return plans;
}

}  // namespace fox::tiled
