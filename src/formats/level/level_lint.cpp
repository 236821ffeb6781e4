#include <fmt/format.h>

#include "core/input/bindings.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/level/scenery_reader.hpp"
#include "game/hero/safe_spawn.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/hint.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/kinds/machines/cannon.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

std::vector<JsonValueReader> locations_of(const std::vector<PlacedEntry>& entries, Diagnostics& diagnostics) {
    std::vector<JsonValueReader> locations;
    for (const PlacedEntry& entry : entries) locations.emplace_back(entry.json.value(), entry.json.name(), diagnostics);
    return locations;
}

void check_sign(std::string_view text, const JsonValueReader& location) {
    if (text.empty())
        location.warning(R"(this sign says nothing; give it a "text")",
                         "this sign says nothing; type its text in the inspector");
    for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const size_t close = text.find_first_of("{} ", open + 1);
        if (close == std::string_view::npos || text[close] != '}') continue;
        const std::string_view name = text.substr(open + 1, close - open - 1);
        if (std::ranges::find(action_names, name) == action_names.end())
            location.warning(fmt::format("this sign names no button in {}{}", in_quotes(fmt::format("{{{}}}", name)),
                                         spelling_suggestion(name, action_names)));
    }
}

void check_lift(const Level& level, const LevelObject& lift, const JsonValueReader& location) {
    const Polyline& path = lift.config_of<Lift>().path;
    const auto is_sunk = [&](Vec2 foot) { return level.terrain.contains(foot + up * (Lift::thickness_m + 0.1)); };
    if (path.empty()) {
        location.warning(R"(this lift never moves; give it a "path" of points in the level)",
                         "this lift never moves; drag the + beside it to give it a path");
    } else if (lift.config_of<Lift>().speed_mps == 0) {
        location.warning(R"(this lift never moves; give it a "speed" above 0)",
                         "this lift never moves; raise its speed in the inspector");
    } else if (is_sunk(lift.at) && std::ranges::all_of(path, is_sunk)) {
        location.warning("this lift is inside the terrain at every point of its path");
    }
}

bool is_buried(const Terrain& terrain, const Bounds& area) {
    return !terrain.touches(Shape::box(area.size() * 0.98, area.centre())) && terrain.contains(area.centre());
}

// Returns whether terrain, or an object that can bear weight, is within `reach_m` below the object's centre or sides.
bool has_support(const Level& level, const LevelObject& object, double reach_m) {
    const double half_width_m = object.spec.walks ? 0 : object.spec.size.x / 2;
    const Vec2 centre = object.centre();
    const double lowest_y = object.at.y - reach_m;
    for (const double aside_m : {0.0, -half_width_m, half_width_m}) {
        const Vec2 top{centre.x + aside_m, centre.y};
        if (level.terrain.ground_below(top, top.y - lowest_y) || level.terrain.contains(top)) return true;
    }
    const Bounds below{{centre.x - half_width_m, lowest_y}, {centre.x + half_width_m, centre.y}};
    return std::ranges::any_of(level.object_index.find(below), [&](EntityId id) {
        const EntitySpec& other = level.objects[id].spec;
        return &level.objects[id] != &object && !other.walks &&
               (other.body || other.supports_hero || !other.parts.empty());
    });
}

bool hangs_from_a_balloon(const Level& level, const LevelObject& object) {
    constexpr double longest_string_m = 40;
    return std::ranges::any_of(level.object_index.find(object.initial_bounds().grown(longest_string_m)),
                               [&](EntityId id) {
                                   const LevelObject& other = level.objects[id];
                                   return other.spec.moves_with_partner && other.partner != no_entity &&
                                          &level.objects[other.partner] == &object;
                               });
}

void check_position(const Level& level, const LevelObject& object, const JsonValueReader& location) {
    const double pit_depth_m = level.tuning.world.pit_depth_m;
    const std::string_view kind = object.kind->name();
    const EntitySpec& spec = object.spec;
    const Bounds home = object.initial_bounds();
    // check_design() has already warned about the other sorts of object that are buried or beyond the ends.
    const bool is_fixed_as_placed = spec.ground_snap == GroundSnap::as_placed && !spec.is_free();
    const bool is_beyond_the_ends = home.max.x < level.extent.min.x || home.min.x > level.extent.max.x;
    const bool falls = spec.is_free() && !spec.flies && spec.ground_snap != GroundSnap::as_placed;
    const auto is_over_a_pit = [&] {
        return !has_support(level, object, object.at.y - level.extent.min.y + pit_depth_m) &&
               !hangs_from_a_balloon(level, object);
    };
    if (is_beyond_the_ends) {
        if (is_fixed_as_placed)
            location.warning(fmt::format("this {} is beyond the level's ends, at x = {} and {}", kind,
                                         level.extent.min.x, level.extent.max.x));
    } else if (is_fixed_as_placed && kind != Lift::name && is_buried(level.terrain, home)) {
        location.warning(fmt::format("this {} is wholly inside the terrain; move it, or dig a hollow for it", kind));
    } else if (home.max.y < level.extent.min.y - pit_depth_m && !level.terrain.contains(object.centre())) {
        location.warning(
            fmt::format("this {} is so far down that the hero dies before he reaches it; y goes up", kind),
            fmt::format("this {} is so far down that the hero dies before he reaches it; drag it up", kind));
    } else if (falls && is_over_a_pit()) {
        location.warning(fmt::format("this {} is over a pit, and will fall before the hero meets it", kind));
    } else if (spec.is_goal && is_over_a_pit()) {
        location.warning(fmt::format("this {} is over a pit; put ground under it", kind));
    } else if (spec.is_pressure_sensor && !has_support(level, object, max_snap_depth_m)) {
        location.warning(
            fmt::format(R"(this {} is in mid-air, where nothing can rest on it; "at" is its bottom centre)", kind),
            fmt::format("this {} is in mid-air, where nothing can rest on it; drag it onto the ground", kind));
    }
}

void check_object_config(const Level& level, const LevelObject& object, const JsonValueReader& location) {
    const std::string_view kind = object.kind->name();
    if (kind == Sign::name) check_sign(object.config_of<Sign>().text, location);
    if (kind == Hint::name) check_sign(object.config_of<Hint>().text, location);
    if (kind == Lift::name) check_lift(level, object, location);
    if (kind == Door::name && object.sources.empty() && !object.config_of<Door>().inverted)
        location.warning(R"(nothing opens this door; name its "id" in the "targets" of a switch, a plate or an enemy)",
                         "nothing opens this door; select a switch, a plate or an enemy, and drag its pink arrow here");
    lint_logic(object, location);
    if (kind == Cannon::name && object.config_of<Cannon>().rate_per_s == 0)
        location.warning(R"(this cannon never fires; give it a "rate" above 0)",
                         "this cannon never fires; raise its rate in the inspector");
    if (kind == Wind::name && object.config_of<Wind>().strength_mps2 == 0)
        location.warning(R"(this wind moves nothing; give it a "strength" above 0)",
                         "this wind moves nothing; raise its strength in the inspector");
}

// Returns whether it reported anything.
bool report_unsafe_spawn(const SpawnSafetyResult& spawn, Vec2 foot, std::string_view when,
                         const JsonValueReader& location) {
    if (spawn.danger == SpawnSafetyResult::Danger::none) return false;
    const bool kills = spawn.danger == SpawnSafetyResult::Danger::kills;
    std::string result;
    if (kills && spawn.centre) {
        const double shift_m = spawn.centre->x - foot.x;
        result = fmt::format(", so he is put {:g} m to the {}", std::abs(shift_m), shift_m < 0 ? "left" : "right");
    } else if (kills) {
        result = fmt::format(", and there is no safe ground within {:g} m", max_spawn_shift_m);
    }
    location.warning(fmt::format("{}the hero would {} within {:g} s of arriving here{}; move this away from the danger",
                                 when, kills ? "die" : "be hurt", reaction_s, result));
    return true;
}

// Tries each spawn point as the level begins, and again with every switch on, since that moves doors and starts
// machines.
void check_spawn_safety(const Level& level, const JsonValueReader& root, const std::vector<JsonValueReader>& objects) {
    // Each trial simulates a second of play, so their number is limited.
    constexpr size_t most_tried = 200;
    std::vector<EntityId> checkpoints{no_entity};
    IdSet switches;
    for (EntityId id = 0; id < std::min(std::ssize(objects), std::ssize(level.objects)); ++id) {
        const LevelObject& object = level.objects[id];
        if (object.spec.is_spawn_point && checkpoints.size() <= most_tried) checkpoints.push_back(id);
        if (!object.targets.empty() && !object.spec.is_pressure_sensor && !object.spec.is_logic()) switches.insert(id);
    }
    const std::vector<JsonValueReader> members = root.table();
    const auto start = std::ranges::find(members, "start", &JsonValueReader::name);
    for (const EntityId id : checkpoints) {
        const JsonValueReader& location = id != no_entity ? objects[id] : start != members.end() ? *start : root;
        const Vec2 foot = id == no_entity ? level.start : level.objects[id].at;
        if (report_unsafe_spawn(find_spawn(level, level.tuning, {.checkpoint = id}), foot, "", location) ||
            switches.empty())
            continue;
        report_unsafe_spawn(find_spawn(level, level.tuning, {.checkpoint = id, .latched = switches}), foot,
                            "once the switches are on, ", location);
    }
}

// Returns a generous estimate of the area that the hero can reach.
Bounds reachable_area(const Level& level) {
    constexpr double highest_throw_m = 25;
    Bounds area = level.extent.with(level.start);
    for (const LevelObject& object : level.objects) area = area.with(object.initial_bounds());
    return {{level.extent.min.x, level.extent.min.y - level.tuning.world.pit_depth_m},
            {level.extent.max.x, area.max.y + highest_throw_m}};
}

// Returns a generous estimate of the part of the prop's layer that the widest window can ever show.
Bounds visible_part_of_layer(const Prop& prop, const Bounds& reachable) {
    constexpr Vec2 half_view_m{16.2, 6.75};
    if (prop.is_in_the_world()) {
        // The view stops at the level's ends, unless the level is narrower than the view.
        return reachable.with(
            Bounds::around(reachable.centre(), {half_view_m.x, reachable.size().y / 2 + half_view_m.y}));
    }
    const double scroll_y = std::abs(prop.parallax.y) * reachable.size().y;
    const Bounds scrolled =
        Bounds::between({reachable.min.x * prop.parallax.x, -scroll_y}, {reachable.max.x * prop.parallax.x, scroll_y});
    return {scrolled.min - Vec2{half_view_m.x, 0}, scrolled.max + Vec2{half_view_m.x, 2 * half_view_m.y}};
}

void check_prop(const Level& level, const Prop& prop, const Bounds& reachable, const JsonValueReader& location) {
    if (prop.picture_bounds.empty()) return;
    if (!prop.picture_bounds.overlaps(visible_part_of_layer(prop, reachable))) {
        location.warning(
            prop.is_in_the_world()
                ? "this prop can never be seen, because the view never gets to it"
                : "this prop can never be seen; on a parallax layer, x is where the camera is when the prop "
                  "is in the middle of the view, and y is its height above the layer's anchor",
            "this prop can never be seen, because the view never gets to it; drag it nearer to the ground");
    } else if (prop.layer == Prop::back && is_buried(level.painted_terrain(), prop.picture_bounds)) {
        location.warning(
            R"(this prop can never be seen, because the terrain covers it; move it, or give it "layer": "front")",
            "this prop can never be seen, because the terrain covers it; move it, or set its layer to front");
    }
}

void check_camera(const CameraRegion& region, const Bounds& reachable, const JsonValueReader& location) {
    const Bounds area = region.area();
    if (area.size().x == 0 || area.size().y == 0 || !area.overlaps(reachable))
        location.warning(R"(the hero is never inside this region; "from" and "to" are opposite corners)",
                         "the hero is never inside this camera region; drag its corners over his way");
}

}  // namespace

void lint_level(const JsonDocument& document, const Level& level, Diagnostics& diagnostics) {
    const JsonValueReader root(document.root(), "level", diagnostics);
    if (!level.has_a_goal())
        root.warning(R"(this level cannot be won; add {"type": "goal", "at": [x, y]} to its objects)",
                     "this level cannot be won; add a goal from the palette");
    AssetContext no_art{.level_folder = folder_of(document)};
    const LevelEntries entries(document, no_art);
    lint_terrain(level, entries.terrain, diagnostics);
    const std::vector<JsonValueReader> objects = locations_of(entries.objects, diagnostics);
    for (size_t id = 0; id < std::min(objects.size(), level.objects.size()); ++id) {
        check_object_config(level, level.objects[id], objects[id]);
        check_position(level, level.objects[id], objects[id]);
    }
    check_spawn_safety(level, root, objects);
    const Bounds reachable = reachable_area(level);
    const std::vector<JsonValueReader> props = locations_of(entries.props, diagnostics);
    for (size_t index = 0; index < std::min(props.size(), level.scenery.props.size()); ++index)
        check_prop(level, level.scenery.props[index], reachable, props[index]);
    const std::vector<JsonValueReader> cameras = locations_of(entries.cameras, diagnostics);
    for (size_t index = 0; index < std::min(cameras.size(), level.scenery.cameras.size()); ++index)
        check_camera(level.scenery.cameras[index], reachable, cameras[index]);
}

}  // namespace fox
