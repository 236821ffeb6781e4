#include "game/coop/separation.hpp"

#include "game/coop/bubble.hpp"
#include "game/hero/moves.hpp"
#include "game/kinds/bosses/boss_health.hpp"
#include "game/sim/logic.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

constexpr double trailing_s = 2;
constexpr double together_m = 4;

int side_of(const LevelObject& door, Vec2 point) {
    return point.x < door.at.x ? -1 : 1;
}

// A door that is closing is not shut until it is too low to pass.
bool is_shut(const GameContext& context, EntityId id) {
    const LevelObject& door = context.level.objects[id];
    const bool is_activated = sources_lacking(door, context.game) == 0;
    const Entity* loaded = context.game.find_loaded(id);
    return is_activated == door.spec.door.value().shuts_when_activated &&
           (loaded == nullptr || distance(loaded->motion.centre, door.centre()) < 2 * context.tuning.hero.radius_m);
}

// Heroes can meet without using the same doorways, as when one takes a high road. A bubble that floats beside the
// partner goes through an open doorway with him.
void forget_doorways_if_together(const GameContext& context, const Hero& first, const Hero& second) {
    std::vector<DoorwayBetween>& doorways = context.game.separation.doorways;
    const Vec2 one = first.motion.centre;
    const Vec2 other = second.motion.centre;
    if (doorways.empty() || distance(one, other) > together_m) return;
    const bool has_a_bubble = first.is_in_bubble() || second.is_in_bubble();
    if (!has_a_bubble && is_barrier_between(context.world, one, other)) return;
    std::erase_if(doorways, [&](DoorwayBetween doorway) {
        const LevelObject& door = context.level.objects[doorway.door];
        return side_of(door, one) == side_of(door, other) && (!has_a_bubble || !is_shut(context, doorway.door));
    });
}

bool is_falling_into_a_pit(const GameContext& context, const Hero& hero) {
    const Vec2 centre = hero.motion.centre;
    return !hero.is_supported() && hero.motion.velocity.y < -context.tuning.walking.fall_speed_mps / 2 &&
           !context.level.terrain.ground_below(centre, centre.y - context.pit_floor_y());
}

// The one behind is the one whom the pair has been moving away from, whichever way the level runs. But no one is
// drawn after a partner who is falling into a pit.
void bubble_the_one_behind(const GameContext& context, Hero& first, Hero& second) {
    const Vec2 trailing = context.game.separation.trailing_point;
    const auto lead = [&](const Hero& hero) {
        return std::pair(!is_falling_into_a_pit(context, hero), distance(hero.motion.centre, trailing));
    };
    Hero& behind = lead(first) < lead(second) ? first : second;
    const auto stood_at = is_on_firm_ground(behind) ? std::optional(behind.motion.centre) : std::nullopt;
    put_in_bubble(context.about(behind));
    behind.bubble.left_behind_at = stood_at;
}

}  // namespace

void keep_heroes_together(const GameContext& context, bool has_a_new_checkpoint) {
    GameState& state = context.game;
    Hero& first = state.hero_of(0);
    Hero& second = state.hero_of(1);
    // A death would now bring both to the checkpoint, so a door has nothing left to guard.
    if (has_a_new_checkpoint) state.separation.doorways.clear();
    forget_doorways_if_together(context, first, second);
    for (Hero* hero : {&first, &second}) {
        if (hero->is_in_bubble()) float_bubble(context.about(*hero));
    }
    const Vec2 middle = (first.motion.centre + second.motion.centre) / 2;
    Vec2& trailing = state.separation.trailing_point;
    const bool are_both_active = first.is_active() && second.is_active();
    trailing = are_both_active ? mix(trailing, middle, tick_s / trailing_s) : middle;
    if (are_both_active && !Bounds::around(first.motion.centre, widest_separation_m).contains(second.motion.centre))
        bubble_the_one_behind(context, first, second);
}

bool is_well_within_reach(Vec2 one, Vec2 other) {
    constexpr double share = 0.75;
    return Bounds::around(one, widest_separation_m * share).contains(other);
}

void track_doorways(const GameContext& context, Vec2 was_at) {
    Hero& hero = context.hero;
    const Vec2 at = hero.motion.centre;
    std::vector<DoorwayBetween>& doorways = context.game.separation.doorways;
    for (const Entity& entity : context.game.loaded) {
        const LevelObject& door = context.level.objects[entity.id];
        if (!door.spec.door || side_of(door, at) == side_of(door, was_at) ||
            std::abs(at.y - door.centre().y) > door.spec.size.y / 2)
            continue;
        // A bubble may bring him back to his last firm ground, which must be on this side.
        hero.rescue.centre = hero.rescue.next_centre = at;
        if (std::erase_if(doorways, [&](DoorwayBetween doorway) { return doorway.door == entity.id; }) == 0)
            doorways.push_back({entity.id, side_of(door, hero.player == 0 ? at : was_at)});
    }
}

std::optional<DoorwayBetween> shut_doorway_between(const GameContext& context) {
    std::optional<DoorwayBetween> nearest;
    const auto distance_to = [&](DoorwayBetween doorway) {
        return distance(context.level.objects[doorway.door].at, context.hero.motion.centre);
    };
    for (const DoorwayBetween doorway : context.game.separation.doorways) {
        if (is_shut(context, doorway.door) && (!nearest || distance_to(doorway) < distance_to(*nearest)))
            nearest = doorway;
    }
    return nearest && fighting_boss(context.level, context.game) == nullptr ? nearest : std::nullopt;
}

}  // namespace fox
