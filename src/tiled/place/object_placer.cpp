#include "tiled/place/object_placer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/kinds/machines/balloon.hpp"
#include "game/kinds/machines/portal.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/place/object_fields.hpp"
#include "tiled/place/object_position.hpp"
#include "tiled/place/object_properties.hpp"
#include "tiled/report/placed_object_report.hpp"

namespace fox::tiled {
namespace {

constexpr double enemy_free_radius_m = 3;

// Returns why the object would do nothing, or an empty string.
std::string why_useless(const LevelObjectCandidate& item, const ImportedObject& planned) {
    const std::string_view kind = planned.kind->name();
    const auto& values = planned.requested.values;
    if (shows_text(kind) && values.at("text").empty() && !values.contains("caged"))
        return fmt::format("a {} with no words", kind);
    if (planned.spec.is_rope && item.box.size().x > item.box.size().y) return "a rope that does not hang down";
    return "";
}

std::string why_unlinked(const LevelObjectCandidate& item, std::string_view kind) {
    if (kind == Balloon::name) return "a balloon with no object property that names a loose thing or an enemy";
    const bool names_any = std::ranges::any_of(item.metadata.properties, [&](const TiledProperty& property) {
        return purpose_of(item, property) == LinkPurpose::target;
    });
    return names_any || kind == "key" ? fmt::format("a {} that names nothing in the level that can be activated", kind)
                                      : fmt::format("a {} with no object property that names a door or a lift", kind);
}

}  // namespace

ObjectPlacer::ObjectPlacer(const MapContents& contents, const std::vector<ItemPlan>& plans, FreeSpaceFinder& placement,
                           ImportReport& report)
    : contents_(contents),
      plans_(plans),
      placement_(placement),
      report_(report),
      placed_(plans.size()),
      linked_(plans.size()) {}

void ObjectPlacer::place_hazards() {
    for (size_t index = 0; index < plans_.size(); ++index) {
        if (!plans_[index].kind.empty() && contents_.items[index].classification().role == ItemRole::hazard)
            place(index);
    }
}

void ObjectPlacer::place_the_rest(std::optional<Vec2> start) {
    start_ = start;
    std::vector<size_t> waiting;
    for (size_t index = 0; index < plans_.size(); ++index) {
        if (plans_[index].kind.empty() || contents_.items[index].classification().role == ItemRole::hazard) continue;
        needs_a_link(index) ? waiting.push_back(index) : place(index);
    }
    place_when_useful(waiting);
    for (size_t index = 0; index < plans_.size(); ++index) {
        if (placed_[index]) link(index);
    }
    for (size_t index = 0; index < plans_.size(); ++index) {
        if (placed_[index])
            report_placed_object(contents_.items[index], plans_[index], object_of(index), linked_[index], report_);
    }
    report_unused_links();
}

void ObjectPlacer::place(size_t index) {
    const LevelObjectCandidate& item = contents_.items[index];
    const ReportedMapPart what = item.description();
    const std::string_view kind = plans_[index].kind;
    ImportedObject planned =
        plan_object(kind, field_values_for(item, kind, contents_, placement_, start_), placement_.tuning());
    planned.rides = plans_[index].carrier && field_report_for(planned).can_ride;
    if (const std::string reason = why_useless(item, planned); !reason.empty())
        return report_.add_omission(what, reason);
    const auto at = find_position(planned, item, placement_);
    if (!at) return report_.add_omission(what, why_no_position(planned, item, placement_));
    planned.at = *at;
    if (planned.spec.walks && start_ && distance(*at, *start_) < enemy_free_radius_m)
        return report_.add_omission(what, "an enemy too near the start");
    if (!placement_.add(planned)) return report_.add_omission(what, placement_.why_no_room(planned));
    placed_[index] = placement_.objects().size() - 1;
    if (planned.spec.is_spawn_point) placement_.reserve_spawn_area(*at);
    linked_[index] = planned.requested.path_ids;
}

// A switch or the like is placed only once one of its targets has been, and it may then make another one useful.
void ObjectPlacer::place_when_useful(const std::vector<size_t>& waiting) {
    std::map<size_t, std::vector<size_t>> waiting_for;
    for (const size_t index : waiting) {
        for (const size_t target : plans_[index].targets) waiting_for[target].push_back(index);
    }
    std::set<size_t> tried;
    std::vector<size_t> queue = waiting;
    // NOLINTNEXTLINE(modernize-loop-convert): `queue` grows during the loop.
    for (size_t next = 0; next < queue.size(); ++next) {
        const size_t index = queue[next];
        if (tried.contains(index)) continue;
        const auto works = [&](size_t target) { return can_activate(index, target); };
        if (!partner_of(index) && std::ranges::none_of(plans_[index].targets, works)) continue;
        tried.insert(index);
        place(index);
        if (placed_[index] && object_of(index).kind->can_be_activated())
            queue.insert(queue.end(), waiting_for[index].begin(), waiting_for[index].end());
    }
    for (const size_t index : waiting) {
        const LevelObjectCandidate& item = contents_.items[index];
        if (!tried.contains(index)) report_.add_omission(item.description(), why_unlinked(item, plans_[index].kind));
    }
}

bool ObjectPlacer::needs_a_link(size_t index) const {
    return is_switch(plans_[index].kind) || plans_[index].kind == Balloon::name;
}

// A boss cannot activate its own kind, since its later phases are not imported.
bool ObjectPlacer::can_activate(size_t source, size_t target) const {
    if (!placed_[target]) return false;
    const ImportedObject& object = object_of(target);
    return object.kind->can_be_activated() && !(object.spec.is_boss && plans_[source].kind == plans_[target].kind);
}

std::optional<size_t> ObjectPlacer::carrier_of(size_t index) const {
    const auto carrier = plans_[index].carrier;
    const bool fits = object_of(index).rides && placed_[*carrier] && object_of(*carrier).spec.can_carry_riders();
    return fits ? carrier : std::nullopt;
}

std::optional<size_t> ObjectPlacer::partner_of(size_t index) const {
    const auto partner = plans_[index].partner;
    if (!partner || !placed_[*partner]) return std::nullopt;
    const EntitySpec& spec = object_of(*partner).spec;
    const bool fits =
        plans_[index].kind == Portal::name ? plans_[*partner].kind == Portal::name : spec.is_free() && !spec.is_boss;
    return fits ? partner : std::nullopt;
}

// Gives the item's object an id if it has none yet.
std::string ObjectPlacer::id_for(size_t index) {
    if (!object_of(index).id.empty()) return object_of(index).id;
    const TiledObject* drawn = contents_.items[index].object;
    std::string id = fmt::format("{}-{}", plans_[index].kind, drawn != nullptr ? drawn->id : 0);
    if (drawn == nullptr || ids_.contains(id)) id = fmt::format("{}-item-{}", plans_[index].kind, index + 1);
    ids_.insert(id);
    placement_.set_id(*placed_[index], id);
    return id;
}

void ObjectPlacer::link(size_t index) {
    FieldValues requested = object_of(index).requested;
    const auto linked_id = [&](size_t other) {
        if (const TiledObject* drawn = contents_.items[other].object) linked_[index].insert(drawn->id);
        return id_for(other);
    };
    std::set<size_t> seen;
    for (const size_t target : plans_[index].targets) {
        if (!can_activate(index, target) || !seen.insert(target).second) continue;
        requested.targets.push_back(linked_id(target));
        activated_.insert(target);
        // The link may have been written on the door, as the key that opens it.
        const TiledObject* source = contents_.items[index].object;
        if (source != nullptr && plans_[index].kind == "key") linked_[target].insert(source->id);
    }
    if (const auto carrier = carrier_of(index)) requested.carrier = linked_id(*carrier);
    if (const auto partner = partner_of(index)) requested.partner = linked_id(*partner);
    if (!seen.empty() || !requested.carrier.empty() || !requested.partner.empty())
        placement_.set_links(*placed_[index], requested);
}

// Reports what is known only once everything is placed: which paths are followed, and which targets have no source.
void ObjectPlacer::report_unused_links() {
    std::map<int64_t, bool> is_followed_by_a_lift;
    for (size_t index = 0; index < plans_.size(); ++index) {
        if (!placed_[index]) continue;
        for (const int64_t id : object_of(index).requested.path_ids)
            is_followed_by_a_lift[id] = plans_[index].kind == Lift::name;
        if (plans_[index].is_target && object_of(index).kind->can_be_activated() && !activated_.contains(index)) {
            report_.add_change(contents_.items[index].description(),
                               "nothing in the level activates it, though the map has something that does");
        }
    }
    for (const auto& [id, path] : contents_.paths) {
        const auto followed = is_followed_by_a_lift.find(id);
        if (followed == is_followed_by_a_lift.end()) {
            report_.add_omission(path.description, path.why_unused);
        } else {
            report_.add_guess(path.description,
                              followed->second ? "the path of a lift" : "the height that a pool rises to");
        }
    }
}

}  // namespace fox::tiled
