#include "game/arrival.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/seating.hpp"
#include "physics/barriers.hpp"

namespace fox {
namespace {

using Danger = Arrival::Danger;

constexpr double shift_step_m = 0.5;
constexpr double longest_fall_s = 4;

// An author may start him beside an enemy on purpose, so an author's place only has to be survived.
enum class Standard { survives, stays_unhurt };

class PlaceSearch {
public:
    PlaceSearch(const Level& level, const Tuning& tuning, State state, Vec2 origin, Standard standard)
        : state_(std::move(state)), origin_(origin), standard_(standard), trial_(level, tuning, {{}, origin}) {}

    Danger danger_at(Vec2 centre) {
        put_hero_at(centre);
        const Hero& hero = trial_.state().hero;
        int falling_ticks = ticks_in(longest_fall_s);  // The time to react begins when his fall ends.
        bool was_hurt = false;
        for (int ticks_left = ticks_in(reaction_s); ticks_left > 0 && hero.alive();) {
            trial_.tick({});
            was_hurt = was_hurt || trial_.reported(Event::Type::hurt);
            if (hero.is_steady() || hero.motion.velocity.y >= 0) falling_ticks = 0;
            --(falling_ticks > 0 ? falling_ticks : ticks_left);
        }
        if (!hero.alive()) return Danger::kills;
        return was_hurt ? Danger::hurts : Danger::none;
    }

    bool accepts(Danger danger) const {
        return danger == Danger::none || (danger == Danger::hurts && standard_ == Standard::survives);
    }

    std::optional<Vec2> nearest_other_place() {
        for (const Vec2 centre : other_places()) {
            if (accepts(danger_at(centre))) return centre;
        }
        return std::nullopt;
    }

private:
    void put_hero_at(Vec2 centre) {
        State state = state_;
        state.hero = {.motion = {centre}, .health = state_.hero.health, .rescue = {centre, centre}};
        trial_.restore(std::move(state));
    }

    // He is never moved through a wall or a door, which could skip a puzzle or shut him out of one.
    bool is_open(Vec2 centre) const {
        const Shape hero = Shape::circle(trial_.tuning().hero.radius_m, centre);
        std::vector<const Collider*> near;
        trial_.world().colliders_in(hero.bounds(), near);
        const auto is_in_the_way = [&](const Collider* other) {
            const bool is_firm = other->solidity == Solidity::solid || other->solidity == Solidity::boundary;
            return is_firm && gap(hero, other->shape) == 0;
        };
        const Bounds& extent = trial_.level().extent;
        return extent.min.x < centre.x && centre.x < extent.max.x && std::ranges::none_of(near, is_in_the_way) &&
               !is_barrier_between(trial_.world(), origin_, centre);
    }

    // Places on the ground within a jump's height of the origin, the nearest first.
    std::vector<Vec2> other_places() {
        put_hero_at(origin_);
        const Terrain& terrain = trial_.level().terrain;
        const Tuning& tuning = trial_.tuning();
        const double feet_y = origin_.y - tuning.hero.radius_m;
        std::vector<Vec2> places;
        for (int step = 1; step * shift_step_m <= farthest_shift_m; ++step) {
            for (const double x : {origin_.x + step * shift_step_m, origin_.x - step * shift_step_m}) {
                std::optional<Vec2> best;
                for (const auto& [y, edge] :
                     terrain.surfaces_at(x, feet_y - tuning.jump.height_m, feet_y + tuning.jump.height_m)) {
                    if (!tuning.gait(tuning.hero.radius_m).can_stand_on(edge->normal())) continue;
                    const auto room = standing_room(terrain, {x, y}, tuning.hero.radius_m);
                    if (room && is_open(*room) && (!best || distance(*room, origin_) < distance(*best, origin_)))
                        best = room;
                }
                if (best) places.push_back(*best);
            }
        }
        return places;
    }

    State state_;
    Vec2 origin_;
    Standard standard_;
    Simulation trial_;
};

State fresh_state(const Level& level, const Tuning& tuning, const Progress& progress, Vec2 centre) {
    return Simulation(level, tuning, {progress, centre}).state();
}

// Most places are on plain ground with nothing beside or above them, and need no trial.
bool is_plainly_safe(const Level& level, const Tuning& tuning, Vec2 centre) {
    constexpr double near_m = 4;
    const auto ground = level.terrain.ground_below(centre, 1.2 * tuning.hero.radius_m);
    if (!ground || ground->edge->material() == Material::ice) return false;
    const Bounds around = Bounds{centre, centre + up * tuning.world.wake_distance_m}.grown(near_m);
    return std::ranges::all_of(level.object_index.find(around), [&](ThingId id) {
        const Blueprint& blueprint = level.objects[id].blueprint;
        return blueprint.is_collectible || blueprint.is_arrival || blueprint.is_goal;
    });
}

Vec2 start_centre(const Level& level, const Tuning& tuning) {
    const double radius_m = tuning.hero.radius_m;
    return standing_room(level.terrain, level.start, radius_m).value_or(level.start + up * radius_m);
}

}  // namespace

Arrival arrival_for(const Level& level, const Tuning& tuning, const Progress& progress) {
    const std::optional<Vec2> centre =
        progress.checkpoint == no_thing
            ? start_centre(level, tuning)
            : standing_room(level.terrain, level.objects[progress.checkpoint].at, tuning.hero.radius_m);
    if (!centre) return {Danger::kills, std::nullopt};
    if (is_plainly_safe(level, tuning, *centre)) return {Danger::none, centre};
    PlaceSearch search(level, tuning, fresh_state(level, tuning, progress, *centre), *centre, Standard::survives);
    const Danger danger = search.danger_at(*centre);
    return {danger, search.accepts(danger) ? centre : search.nearest_other_place()};
}

Vec2 respawn_centre(const Level& level, const Tuning& tuning, const Progress& progress) {
    if (const auto centre = arrival_for(level, tuning, progress).centre) return *centre;
    if (progress.checkpoint == no_thing) return start_centre(level, tuning);
    Progress at_the_start = progress;
    at_the_start.checkpoint = no_thing;
    return respawn_centre(level, tuning, at_the_start);
}

std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const State& state, Vec2 centre) {
    PlaceSearch search(level, tuning, state, centre, Standard::stays_unhurt);
    return search.accepts(search.danger_at(centre)) ? centre : search.nearest_other_place();
}

std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const Progress& progress, Vec2 centre) {
    return safe_centre_near(level, tuning, fresh_state(level, tuning, progress, centre), centre);
}

}  // namespace fox
