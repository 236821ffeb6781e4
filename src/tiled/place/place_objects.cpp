#include <fmt/format.h>

#include "game/kinds/enemies/swooper.hpp"
#include "game/kinds/fluids/water.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/kinds/machines/spring.hpp"
#include "game/kinds/platforms/bridge.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/place/object_properties.hpp"
#include "tiled/place/placement.hpp"
#include "tiled/report/placed_object_report.hpp"

namespace fox::tiled {
namespace {

constexpr double enemy_free_radius_m = 3;
constexpr double out_of_sight_m = 7;  // This is half the height of the view.
constexpr double default_swoop_range_m = 8;

// A lift's path, and the ids of the map objects that it comes from.
struct LiftPath {
    Polyline path;
    std::set<int64_t> path_ids;
};

// Turns items into level objects one at a time, and links sources to their targets.
class ObjectPlacer {
public:
    ObjectPlacer(const MapContents& contents, std::optional<Vec2> start, FreeSpaceFinder& placement,
                 ImportReport& report)
        : contents_(contents), start_(start), placement_(placement), report_(report) {
        for (const LevelObjectCandidate& item : contents.items) {
            if (!has_targets(item) || !can_be_source(item.classification().kind)) continue;
            for (const TiledProperty& property : item.metadata.properties) {
                if (names_a_target(item, property)) target_ids_.insert(referenced_id(property));
            }
        }
    }

    void place(const LevelObjectCandidate& item) {
        const bool is_target = item.object && target_ids_.contains(item.object->id);
        const std::string_view kind =
            item.classification().role == ItemRole::door && is_target ? Door::name : item.classification().kind;
        if (kind.empty()) return;
        const ReportedMapPart what = item.description();
        const FieldValues requested = field_values_for(item, kind);
        if (kind == Sign::name && requested.values.at("text").empty())
            return report_.add_omission(what, "a sign with no words");
        if (is_switch(item) && requested.targets.empty()) {
            return report_.add_omission(what, has_targets(item)
                                                  ? "a switch that names nothing in the level that can be activated"
                                                  : "a switch with no object property that names a door or a lift");
        }

        ImportedObject planned = plan_object(kind, requested, placement_.tuning());
        const auto at = find_position(planned, item);
        if (!at) return report_.add_omission(what, why_no_position(planned, item));
        planned.at = *at;
        if (planned.spec.walks && start_ && distance(*at, *start_) < enemy_free_radius_m)
            return report_.add_omission(what, "an enemy too near the start");
        const bool needs_id =
            is_target && planned.kind->can_be_activated() && !placed_targets_.contains(item.object->id);
        if (needs_id) planned.id = fmt::format("{}-{}", kind, item.object->id);
        if (!placement_.add(planned)) return report_.add_omission(what, placement_.why_no_room(planned));
        if (needs_id) placed_targets_[item.object->id] = {planned.id, kind, what};
        if (planned.spec.is_spawn_point) placement_.reserve_spawn_area(*at);
        linked_targets_.insert(requested.targets.begin(), requested.targets.end());
        std::set<int64_t> linked = kind == Lift::name ? lift_path_of(item).path_ids : std::set<int64_t>{};
        followed_paths_.insert(linked.begin(), linked.end());
        for (const TiledProperty& property : item.metadata.properties) {
            if (!requested.targets.empty() && target_of(item, property)) linked.insert(referenced_id(property));
        }
        report_placed_object(item, planned, linked, report_);
    }

    // Reports what is known only once everything is placed: which paths are followed, and which targets have no source.
    void report_unused_links() {
        for (const auto& [id, map_path] : contents_.paths) {
            followed_paths_.contains(id) ? report_.add_guess(map_path.description, "the path of a lift")
                                         : report_.add_omission(map_path.description, map_path.why_unused);
        }
        for (const auto& [id, target] : placed_targets_) {
            if (!linked_targets_.contains(target.id))
                report_.add_change(target.description,
                                   "nothing in the level activates it, though the map has something that does");
        }
    }

    const std::set<int64_t>& target_ids() const { return target_ids_; }

private:
    // A placed object that was given an id, so that a source can activate it.
    struct PlacedTarget {
        std::string id;
        std::string_view kind;
        ReportedMapPart description;
    };

    bool can_be_source(std::string_view kind) const {
        return !kind.empty() && field_report_for(plan_object(kind, {}, placement_.tuning())).has_targets;
    }

    // Returns the level id of the target that the property names. A source cannot activate its own kind, since a boss's
    // phases are not imported.
    std::optional<std::string> target_of(const LevelObjectCandidate& item, const TiledProperty& property) const {
        const auto target =
            names_a_target(item, property) ? placed_targets_.find(referenced_id(property)) : placed_targets_.end();
        if (target == placed_targets_.end() || target->second.kind == item.classification().kind) return std::nullopt;
        return target->second.id;
    }

    // Returns the height of an object of the kind when the field `key` has this value.
    double height_with(std::string_view kind, const std::string& key, double value) const {
        FieldValues requested;
        requested.set(key, value);
        return plan_object(kind, requested, placement_.tuning()).spec.size.y;
    }

    FieldValues field_values_for(const LevelObjectCandidate& item, std::string_view kind) const {
        FieldValues requested;
        const Vec2 size = item.box.size();
        // A kind ignores the fields that it lacks.
        const auto set_length = [&](const std::string& key, double value_m) {
            if (value_m > 0) requested.set(key, value_m);
        };
        set_length("width", size.x);
        // A pool that is cut off by the bottom of the map is extended downwards, as the ground is.
        const bool is_bottomless = !contents_.frame.empty() && item.box.min.y < contents_.frame.min.y + 0.1;
        set_length("depth", size.y + (is_bottomless ? out_of_sight_m : 0));
        set_length("size", std::min(size.x, size.y));
        // "height" and "radius" are not always sizes: a spring's height is that of its throw, and a keg's radius is
        // that of its blast. So each is set only if it changes the object's size.
        if (height_with(kind, "height", 2) == 2) set_length("height", size.y);
        if (height_with(kind, "radius", 2) == 4) set_length("radius", std::min(size.x, size.y) / 2);
        if (kind == Spring::name) requested.set("height", spring_height_at(item.foot()));
        // A swooper should not dive at a hero who has not moved yet.
        const double from_start_m = start_ ? std::abs(item.box.centre().x - start_->x) - 1 : default_swoop_range_m;
        if (kind == Swooper::name && from_start_m < default_swoop_range_m)
            set_length("range", std::max(2.0, from_start_m));
        if (const auto angle = angle_from_rotation(item, kind)) requested.set("angle", *angle);
        if (kind == Sign::name) requested.values["text"] = sign_text_of(item);
        if (kind == Lift::name) {
            requested.values["one_way"] = "true";  // The map's author did not plan for it to crush.
            requested.path = lift_path_of(item).path;
        }
        std::set<std::string> targets;
        std::set<std::string_view> stated;
        for (const TiledProperty& property : item.metadata.properties) {
            const auto target = target_of(item, property);
            if (target && can_be_source(kind) && targets.insert(*target).second) requested.targets.push_back(*target);
            // "phase" is skipped because phases need links, so a lone boss is its first phase. A sign's text is set
            // above.
            if (!properties_set_fields(item, kind) || property.is_reference || is_in_list(property.name, "phase text"))
                continue;
            if (stated.insert(property.name).second) requested.values[property.name] = property.value;
        }
        return requested;
    }

    // Returns a throw height that reaches the ground above and near a spring. Maps do not say how strong a spring is,
    // but it is there to reach something.
    double spring_height_at(Vec2 foot) const {
        const double jump_m = placement_.tuning().jump.height_m;
        double throw_m = 2 * jump_m;
        for (int aside_m = -5; aside_m <= 5; ++aside_m) {
            const auto top = placement_.terrain().ground_below(foot + Vec2{1.0 * aside_m, 4 * jump_m}, 3 * jump_m);
            if (top) throw_m = std::max(throw_m, top->y - foot.y + 1);
        }
        return throw_m;
    }

    // Returns the position that puts the lift's surface at the top of the item in the map.
    Vec2 lift_position(const LevelObjectCandidate& item) const {
        return {item.box.centre().x, item.box.max.y - plan_object(Lift::name, {}, placement_.tuning()).spec.size.y};
    }

    // Builds a lift's path from the map objects that it refers to. A point is a place that the item's own position
    // moves to, and a list of points is visited in order. A line gives the shape of the whole path.
    LiftPath lift_path_of(const LevelObjectCandidate& item) const {
        LiftPath lift_path;
        const TiledProperty* list = nullptr;
        for (const TiledProperty& property : item.metadata.properties) {
            const auto map_path = contents_.paths.find(referenced_id(property));
            if (map_path == contents_.paths.end()) continue;
            const Polyline& points = map_path->second.points;
            const bool is_line = points.size() > 1;
            if ((list && (is_line || list->name != property.name)) ||
                lift_path.path.size() + points.size() - (is_line ? 1 : 0) > max_path_points)
                continue;
            Polyline stops(points.begin() + (is_line ? 1 : 0), points.end());
            const Vec2 shift = lift_position(item) - (is_line ? points.front() : item.origin);
            for (Vec2& stop : stops) stop += shift;
            if (!world_bounds.contains(Bounds::of(stops))) continue;
            lift_path.path.insert(lift_path.path.end(), stops.begin(), stops.end());
            lift_path.path_ids.insert(map_path->first);
            if (is_line) break;
            list = &property;
        }
        return lift_path;
    }

    // Returns the object's position in the map, before it is moved to the ground or to where there is room.
    Vec2 drawn_position(const ImportedObject& planned, const LevelObjectCandidate& item) const {
        const std::string_view kind = planned.kind->name();
        if (kind == Lift::name) return lift_position(item);
        if (kind == Bridge::name) return {item.box.min.x, item.box.max.y};
        if (kind == Water::name) return {item.foot().x, item.box.max.y - planned.spec.size.y};
        if (is_placed_as_drawn(planned) || !is_placed_by_centre(planned)) return item.foot();
        return item.box.centre() - up * (planned.spec.size.y / 2);
    }

    std::string why_no_position(ImportedObject planned, const LevelObjectCandidate& item) const {
        const Vec2 centre = item.box.centre();
        if (centre.x < placement_.extent().min.x || centre.x > placement_.extent().max.x)
            return "it is beyond the ends of the ground";
        if (!placement_.extent().grown(world_limit_m).contains(centre))
            return "it is above or below the limits of a level";
        planned.at = drawn_position(planned, item);
        if (is_placed_as_drawn(planned) || is_placed_by_centre(planned) || planned.spec.is_dynamic())
            return placement_.why_no_room(planned);
        const auto floor = placement_.floor_under(centre);
        if (!floor)
            return placement_.terrain().contains(centre) ? "it is buried in the ground" : "there is no ground under it";
        if (planned.spec.is_spawn_point) return "there is no safe ground near it for the hero to appear on";
        planned.at = *floor;
        return placement_.why_no_room(planned);
    }

    std::optional<Vec2> find_position(ImportedObject planned, const LevelObjectCandidate& item) const {
        const EntitySpec& spec = planned.spec;
        const std::string_view kind = planned.kind->name();
        if (!placement_.extent().grown(world_limit_m).contains(item.box.centre())) return std::nullopt;
        if (spec.is_spawn_point) return placement_.safe_place_near(item.box.centre());
        planned.at = drawn_position(planned, item);
        if (is_placed_as_drawn(planned))
            return placement_.is_clear_of_others(planned) ? std::optional(planned.at) : std::nullopt;
        if (is_placed_by_centre(planned) || spec.is_dynamic()) return placement_.room_near(planned, planned.at);
        for (const double aside_m : {0.0, 1.0, -1.0}) {
            const auto floor = placement_.floor_under(item.box.centre() + Vec2{aside_m, 0});
            if (const auto at = floor ? placement_.room_near(planned, *floor) : std::nullopt) return at;
        }
        // A spring may hang over a pit, as the way across it.
        return kind == Spring::name ? placement_.room_near(planned, item.foot()) : std::nullopt;
    }

    const MapContents& contents_;
    std::optional<Vec2> start_;
    FreeSpaceFinder& placement_;
    ImportReport& report_;
    std::set<int64_t> target_ids_;
    std::map<int64_t, PlacedTarget> placed_targets_;
    std::set<std::string> linked_targets_;
    std::set<int64_t> followed_paths_;
};

}  // namespace

std::set<int64_t> place_objects(const MapContents& contents, std::optional<Vec2> start, FreeSpaceFinder& placement,
                                ImportReport& report) {
    ObjectPlacer placer(contents, start, placement, report);
    // Sources are placed last, because they can only name targets that have been placed.
    for (const bool sources : {false, true}) {
        for (const LevelObjectCandidate& item : contents.items) {
            if ((is_switch(item) || has_targets(item)) == sources) placer.place(item);
        }
    }
    placer.report_unused_links();
    return placer.target_ids();
}

}  // namespace fox::tiled
