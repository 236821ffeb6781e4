#include "tiled/place/object_position.hpp"

#include "game/kinds/machines/conveyor.hpp"
#include "game/kinds/machines/portal.hpp"
#include "game/kinds/machines/spring.hpp"
#include "game/kinds/platforms/bridge.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "tiled/place/object_properties.hpp"

namespace fox::tiled {
namespace {

// Returns the object's position in the map, before it is moved to the ground or to where there is room.
Vec2 drawn_position(const ImportedObject& planned, const LevelObjectCandidate& item) {
    const std::string_view kind = planned.kind->name();
    const EntitySpec& spec = planned.spec;
    if (kind == Bridge::name) return {item.box.min.x, item.box.max.y};
    // What matters of these is the height of their top.
    if (kind == Lift::name || kind == Conveyor::name || is_liquid(kind) || spec.is_rope)
        return {item.foot().x, item.box.max.y - spec.size.y};
    if (!is_placed_by_centre(planned)) return item.foot();
    return item.box.centre() - turned_left(direction(spec.angle_rad)) * (spec.size.y / 2);
}

}  // namespace

std::optional<Vec2> find_position(ImportedObject planned, const LevelObjectCandidate& item,
                                  const FreeSpaceFinder& placement) {
    // A portal that is drawn this near the ground stands on it, so that the hero can walk in.
    constexpr double portal_drop_m = 2;
    const EntitySpec& spec = planned.spec;
    const std::string_view kind = planned.kind->name();
    if (!placement.extent().grown(world_limit_m).contains(item.box.centre())) return std::nullopt;
    if (spec.is_spawn_point) return placement.safe_place_near(item.box.centre());
    planned.at = drawn_position(planned, item);
    if (is_placed_as_drawn(planned))
        return placement.is_clear_of_others(planned) ? std::optional(planned.at) : std::nullopt;
    if (kind == Portal::name && spec.angle_rad == 0)
        planned.at = placement.floor_under(item.foot(), portal_drop_m).value_or(planned.at);
    if (is_placed_by_centre(planned) || spec.is_dynamic()) return placement.room_near(planned, planned.at);
    for (const double aside_m : {0.0, 1.0, -1.0}) {
        const auto floor = placement.floor_under(item.box.centre() + Vec2{aside_m, 0});
        if (const auto at = floor ? placement.room_near(planned, *floor) : std::nullopt) return at;
    }
    // A spring may hang over a pit, as the way across it.
    return kind == Spring::name ? placement.room_near(planned, item.foot()) : std::nullopt;
}

std::string why_no_position(ImportedObject planned, const LevelObjectCandidate& item,
                            const FreeSpaceFinder& placement) {
    const Vec2 centre = item.box.centre();
    if (centre.x < placement.extent().min.x || centre.x > placement.extent().max.x)
        return "it is beyond the ends of the ground";
    if (!placement.extent().grown(world_limit_m).contains(centre)) return "it is above or below the limits of a level";
    planned.at = drawn_position(planned, item);
    if (is_placed_as_drawn(planned) || is_placed_by_centre(planned) || planned.spec.is_dynamic())
        return placement.why_no_room(planned);
    const auto floor = placement.floor_under(centre);
    if (!floor)
        return placement.terrain().contains(centre) ? "it is buried in the ground" : "there is no ground under it";
    if (planned.spec.is_spawn_point) return "there is no safe ground near it for the hero to appear on";
    planned.at = *floor;
    return placement.why_no_room(planned);
}

}  // namespace fox::tiled
