#include "tiled/place/object_fields.hpp"

#include <algorithm>
#include <set>

#include "game/kinds/enemies/swooper.hpp"
#include "game/kinds/logic/character.hpp"
#include "game/kinds/machines/conveyor.hpp"
#include "game/kinds/machines/spring.hpp"
#include "game/kinds/machines/wrecking_ball.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "game/kinds/platforms/wheel.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/place/object_properties.hpp"

namespace fox::tiled {
namespace {

constexpr double out_of_sight_m = 7;  // This is half the height of the view.
constexpr double default_swoop_range_m = 8;

// A kind ignores the fields that it lacks.
void request_sizes(const LevelObjectCandidate& item, std::string_view kind, const MapContents& contents,
                   const Tuning& tuning, FieldValues& requested) {
    const Vec2 size = item.box.size();
    const auto set_length = [&](const std::string& key, double value_m) {
        if (value_m > 0) requested.set(key, value_m);
    };
    const auto height_when_two = [&](const std::string& key) {
        FieldValues trial;
        trial.set(key, 2);
        return plan_object(kind, trial, tuning).spec.size.y;
    };
    // A wheel's width is that of each platform.
    if (kind != Wheel::name) set_length("width", size.x);
    // A pool that is cut off by the bottom of the map is extended downwards, as the ground is.
    const bool is_bottomless = !contents.frame.empty() && item.box.min.y < contents.frame.min.y + 0.1;
    set_length("depth", size.y + (is_bottomless ? out_of_sight_m : 0));
    set_length("size", std::min(size.x, size.y));
    // These are not always sizes: a spring's height is that of its throw, and a keg's radius is that of its blast. So
    // each is set only if it changes the object's size.
    if (height_when_two("height") == 2) set_length("height", size.y);
    if (height_when_two("length") == 2) set_length("length", size.y);
    if (height_when_two("radius") == 4) set_length("radius", std::min(size.x, size.y) / 2);
    // A tall rectangle shows a wrecking ball's chain as well.
    if (kind == WreckingBall::name && size.y > 1.5 * size.x) set_length("length", size.y - size.x / 2);
}

// Returns a throw height that reaches the ground above and near a spring. Maps do not say how strong a spring is, but
// it is there to reach something.
double spring_height_at(Vec2 foot, const FreeSpaceFinder& placement) {
    const double jump_m = placement.tuning().jump.height_m;
    double throw_m = 2 * jump_m;
    for (int aside_m = -5; aside_m <= 5; ++aside_m) {
        const auto top = placement.terrain().ground_below(foot + Vec2{1.0 * aside_m, 4 * jump_m}, 3 * jump_m);
        if (top) throw_m = std::max(throw_m, top->y - foot.y + 1);
    }
    return throw_m;
}

// Builds a lift's path from the map objects that it refers to. A point is a place that the item's own position moves
// to, and a list of points is visited in order. A line gives the shape of the whole path.
void request_lift_path(const LevelObjectCandidate& item, const MapContents& contents, FieldValues& requested) {
    const Vec2 lift_at{item.box.centre().x, item.box.max.y - Lift::thickness_m};
    const TiledProperty* list = nullptr;
    for (const TiledProperty& property : item.metadata.properties) {
        const auto map_path = contents.paths.find(referenced_id(property));
        if (map_path == contents.paths.end()) continue;
        const Polyline& points = map_path->second.points;
        const bool is_line = points.size() > 1;
        if ((list && (is_line || list->name != property.name)) ||
            requested.path.size() + points.size() - (is_line ? 1 : 0) > max_path_points)
            continue;
        Polyline stops(points.begin() + (is_line ? 1 : 0), points.end());
        const Vec2 shift = lift_at - (is_line ? points.front() : item.origin);
        for (Vec2& stop : stops) stop += shift;
        if (!world_bounds.contains(Bounds::of(stops))) continue;
        requested.path.insert(requested.path.end(), stops.begin(), stops.end());
        requested.path_ids.insert(map_path->first);
        if (is_line) break;
        list = &property;
    }
}

// A pool that refers to a point rises to the height of that point.
void request_rise(const LevelObjectCandidate& item, const MapContents& contents, FieldValues& requested) {
    for (const TiledProperty& property : item.metadata.properties) {
        const auto marker = contents.paths.find(referenced_id(property));
        if (marker == contents.paths.end() || marker->second.points.size() != 1) continue;
        requested.set("rise", marker->second.points.front().y - item.box.max.y);
        requested.path_ids.insert(marker->first);
        return;
    }
}

}  // namespace

FieldValues field_values_for(const LevelObjectCandidate& item, std::string_view kind, const MapContents& contents,
                             const FreeSpaceFinder& placement, std::optional<Vec2> start) {
    FieldValues requested;
    request_sizes(item, kind, contents, placement.tuning(), requested);
    if (kind == Spring::name) requested.set("height", spring_height_at(item.foot(), placement));
    // A swooper should not dive at a hero who has not moved yet.
    const double from_start_m = start ? std::abs(item.box.centre().x - start->x) - 1 : default_swoop_range_m;
    if (kind == Swooper::name && from_start_m < default_swoop_range_m)
        requested.set("range", std::max(2.0, from_start_m));
    if (const auto angle = angle_from_rotation(item, kind)) requested.set("angle", *angle);
    if (shows_text(kind)) requested.values["text"] = sign_text_of(item);
    if (kind == Character::name && is_called(item, "prisoner captive caged")) requested.values["caged"] = "true";
    if (kind == Conveyor::name && is_called(item, "left")) requested.set("speed", -Conveyor::Config{}.speed_mps);
    if (is_liquid(kind)) request_rise(item, contents, requested);
    if (kind == Lift::name) {
        requested.values["one_way"] = "true";  // The map's author did not plan for it to crush.
        request_lift_path(item, contents, requested);
    }
    std::set<std::string_view> stated;
    for (const TiledProperty& property : item.metadata.properties) {
        // "phase" is skipped because phases need links, so a lone boss is its first phase. The text is set above.
        if (!can_set_field(item, kind, property) || is_in_list(property.name, "phase text")) continue;
        if (stated.insert(property.name).second) requested.values[property.name] = property.value;
    }
    return requested;
}

}  // namespace fox::tiled
