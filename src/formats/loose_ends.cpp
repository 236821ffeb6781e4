#include "formats/loose_ends.hpp"

#include <fmt/core.h>

#include "core/bindings.hpp"
#include "formats/spelling.hpp"
#include "formats/value_reader.hpp"
#include "game/kinds/door.hpp"
#include "game/kinds/lift.hpp"
#include "game/kinds/plate.hpp"
#include "game/kinds/sign.hpp"
#include "game/kinds/switch.hpp"
#include "game/kinds/water.hpp"

namespace fox {
namespace {

std::vector<ValueReader> entries_of(const ValueReader& level, std::string_view key) {
    const std::vector<ValueReader> members = level.table();
    const auto list = std::ranges::find(members, key, &ValueReader::name);
    return list == members.end() ? std::vector<ValueReader>{} : list->list();
}

void check_sign(std::string_view text, const ValueReader& place) {
    if (text.empty()) place.warning(R"(this sign says nothing; give it a "text")");
    for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const size_t close = text.find_first_of("{} ", open + 1);
        if (close == std::string_view::npos || text[close] != '}') continue;
        const std::string_view name = text.substr(open + 1, close - open - 1);
        if (std::ranges::find(action_names, name) == action_names.end())
            place.warning(fmt::format("this sign names no button in {}{}", in_quotes(fmt::format("{{{}}}", name)),
                                      suggestion(name, action_names)));
    }
}

void check_lift(const Level& level, const Placement& lift, const ValueReader& place) {
    const Polyline& path = lift.props_of<Lift>().path;
    const auto is_buried = [&](Vec2 foot) { return level.terrain.contains(foot + up * (Lift::thickness_m + 0.1)); };
    if (path.empty()) {
        place.warning(R"(this lift never moves; give it a "path" of points in the level)");
    } else if (is_buried(lift.at) && std::ranges::all_of(path, is_buried)) {
        place.warning("this lift is inside the terrain at every point of its path");
    }
}

bool is_sunk(const Level& level, const Placement& water) {
    return !level.terrain.touches(Shape::box(water.blueprint.size * 0.98, water.centre())) &&
           level.terrain.contains(water.centre());
}

bool would_fall_for_ever(const Level& level, const Placement& walker) {
    const Vec2 centre = walker.centre();
    if (level.terrain.contains(centre) || level.terrain.ground_below(centre, centre.y - level.extent.min.y + 1))
        return false;
    const Bounds below = Bounds::between(centre, {centre.x, level.extent.min.y - 10});
    return std::ranges::none_of(level.object_index.find(below), [&](ThingId id) {
        const Blueprint& other = level.objects[id].blueprint;
        return !other.walks && (other.body || other.bears_hero || !other.parts.empty());
    });
}

void check_object(const Level& level, const Placement& object, const ValueReader& place) {
    const std::string_view kind = object.kind->name();
    const Blueprint& blueprint = object.blueprint;
    if (kind == Sign::name) check_sign(object.props_of<Sign>().text, place);
    if (kind == Lift::name) check_lift(level, object, place);
    if (kind == Door::name && object.sources.empty() && !object.props_of<Door>().inverted)
        place.warning(R"(nothing opens this door; name its "id" in the "targets" of a switch, a plate or an enemy)");
    if ((kind == Switch::name || kind == Plate::name) && object.targets.empty())
        place.warning(fmt::format(R"(this {} works nothing; put an id in its "targets")", kind));
    if (kind == Water::name && is_sunk(level, object))
        place.warning("this water is wholly inside the terrain; dig a hollow for it");
    if (blueprint.walks && !blueprint.flies && would_fall_for_ever(level, object))
        place.warning(fmt::format("this {} is over a pit, and will fall before the hero meets it", kind));
}

}  // namespace

void report_loose_ends(const Document& document, const Level& level, Diagnostics& diagnostics) {
    const ValueReader root(document.root(), "level", diagnostics);
    if (!level.has_a_goal())
        root.warning(R"(this level cannot be won; add {"type": "goal", "at": [x, y]} to its objects)");
    const std::vector<ValueReader> objects = entries_of(root, "objects");
    for (size_t id = 0; id < std::min(objects.size(), level.objects.size()); ++id)
        check_object(level, level.objects[id], objects[id]);
    const std::vector<ValueReader> cameras = entries_of(root, "cameras");
    for (size_t index = 0; index < std::min(cameras.size(), level.scenery.cameras.size()); ++index) {
        const Vec2 size = level.scenery.cameras[index].area().size();
        if (size.x == 0 || size.y == 0)
            cameras[index].warning(R"(the hero is never inside this region; "from" and "to" are opposite corners)");
    }
}

}  // namespace fox
