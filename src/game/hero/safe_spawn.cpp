#include "game/hero/safe_spawn.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/level/ground_snap.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

using Danger = SpawnSafetyResult::Danger;

constexpr double shift_step_m = 0.5;
constexpr double longest_fall_s = 4;

// An author may start the hero beside an enemy on purpose, so he only has to survive a position that an author chose.
enum class Requirement { survives, stays_unhurt };

// Tests positions around an origin by simulating the hero at each.
class SpawnSearch {
public:
    SpawnSearch(const Level& level, const Tuning& tuning, GameState state, Vec2 origin, Requirement requirement)
        : state_(std::move(state)),
          origin_(origin),
          requirement_(requirement),
          simulation_(level, tuning, {{}, origin}) {}

    Danger danger_at(Vec2 centre) {
        put_hero_at(centre);
        const Hero& hero = simulation_.state().hero;
        int falling_ticks = ticks_in(longest_fall_s);  // The time to react begins when his fall ends.
        bool was_hurt = false;
        for (int ticks_left = ticks_in(reaction_s); ticks_left > 0 && hero.alive();) {
            simulation_.tick({});
            was_hurt = was_hurt || simulation_.reported(events::hurt);
            if (hero.is_supported() || hero.motion.velocity.y >= 0) falling_ticks = 0;
            --(falling_ticks > 0 ? falling_ticks : ticks_left);
        }
        if (!hero.alive()) return Danger::kills;
        return was_hurt ? Danger::hurts : Danger::none;
    }

    bool accepts(Danger danger) const {
        return danger == Danger::none || (danger == Danger::hurts && requirement_ == Requirement::survives);
    }

    std::optional<Vec2> nearest_other_place() {
        for (const Vec2 centre : other_places()) {
            if (accepts(danger_at(centre))) return centre;
        }
        return std::nullopt;
    }

private:
    void put_hero_at(Vec2 centre) {
        GameState state = state_;
        state.hero = standing_hero(centre, state_.hero.health);
        state.second_hero.reset();
        simulation_.restore(std::move(state));
    }

    // The hero is never moved through a wall or a door, which could skip a puzzle or shut him out of one.
    bool is_open(Vec2 centre) const {
        const Shape hero = Shape::circle(simulation_.tuning().hero.radius_m, centre);
        std::vector<const Collider*> near;
        simulation_.world().colliders_in(hero.bounds(), near);
        const auto is_in_the_way = [&](const Collider* other) {
            const bool is_firm =
                other->collision_mode == CollisionMode::solid || other->collision_mode == CollisionMode::boundary;
            return is_firm && shape_distance(hero, other->shape) == 0;
        };
        const Bounds& extent = simulation_.level().extent;
        return extent.min.x < centre.x && centre.x < extent.max.x && std::ranges::none_of(near, is_in_the_way) &&
               !is_barrier_between(simulation_.world(), origin_, centre);
    }

    // Returns positions on the ground within a jump's height of the origin, the nearest first.
    std::vector<Vec2> other_places() {
        put_hero_at(origin_);
        const Terrain& terrain = simulation_.level().terrain;
        const Tuning& tuning = simulation_.tuning();
        const double feet_y = origin_.y - tuning.hero.radius_m;
        std::vector<Vec2> places;
        for (int step = 1; step * shift_step_m <= max_spawn_shift_m; ++step) {
            for (const double x : {origin_.x + step * shift_step_m, origin_.x - step * shift_step_m}) {
                std::optional<Vec2> best;
                for (const auto& [y, edge] :
                     terrain.surfaces_at(x, feet_y - tuning.jump.height_m, feet_y + tuning.jump.height_m)) {
                    if (!tuning.walker_settings(tuning.hero.radius_m).can_stand_on(edge->normal())) continue;
                    const auto standing = standing_centre(terrain, {x, y}, tuning.hero.radius_m);
                    if (standing && is_open(*standing) &&
                        (!best || distance(*standing, origin_) < distance(*best, origin_)))
                        best = standing;
                }
                if (best) places.push_back(*best);
            }
        }
        return places;
    }

    GameState state_;
    Vec2 origin_;
    Requirement requirement_;
    Simulation simulation_;
};

GameState fresh_state(const Level& level, const Tuning& tuning, const AttemptProgress& progress, Vec2 centre) {
    return Simulation(level, tuning, {progress, centre}).state();
}

// Most positions are on plain ground with nothing beside or above them, and need no simulation.
bool is_plainly_safe(const Level& level, const Tuning& tuning, Vec2 centre) {
    constexpr double near_m = 4;
    const auto ground = level.terrain.ground_below(centre, 1.2 * tuning.hero.radius_m);
    if (!ground || ground->edge->material() == Material::ice) return false;
    const Bounds around = Bounds{centre, centre + up * tuning.world.wake_distance_m}.grown(near_m);
    return std::ranges::all_of(level.object_index.find(around), [&](EntityId id) {
        const EntitySpec& spec = level.objects[id].spec;
        return spec.is_collectible || spec.is_spawn_point || spec.is_goal;
    });
}

Vec2 start_centre(const Level& level, const Tuning& tuning) {
    const double radius_m = tuning.hero.radius_m;
    return standing_centre(level.terrain, level.start, radius_m).value_or(level.start + up * radius_m);
}

}  // namespace

SpawnSafetyResult find_spawn(const Level& level, const Tuning& tuning, const AttemptProgress& progress) {
    const std::optional<Vec2> centre =
        progress.checkpoint == no_entity
            ? start_centre(level, tuning)
            : standing_centre(level.terrain, level.objects[progress.checkpoint].at, tuning.hero.radius_m);
    if (!centre) return {Danger::kills, std::nullopt};
    if (is_plainly_safe(level, tuning, *centre)) return {Danger::none, centre};
    SpawnSearch search(level, tuning, fresh_state(level, tuning, progress, *centre), *centre, Requirement::survives);
    const Danger danger = search.danger_at(*centre);
    return {danger, search.accepts(danger) ? centre : search.nearest_other_place()};
}

Vec2 respawn_centre(const Level& level, const Tuning& tuning, const AttemptProgress& progress) {
    if (const auto centre = find_spawn(level, tuning, progress).centre) return *centre;
    if (progress.checkpoint == no_entity) return start_centre(level, tuning);
    AttemptProgress at_the_start = progress;
    at_the_start.checkpoint = no_entity;
    return respawn_centre(level, tuning, at_the_start);
}

std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const GameState& state, Vec2 centre) {
    SpawnSearch search(level, tuning, state, centre, Requirement::stays_unhurt);
    return search.accepts(search.danger_at(centre)) ? centre : search.nearest_other_place();
}

std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const AttemptProgress& progress,
                                     Vec2 centre) {
    return safe_centre_near(level, tuning, fresh_state(level, tuning, progress, centre), centre);
}

}  // namespace fox
