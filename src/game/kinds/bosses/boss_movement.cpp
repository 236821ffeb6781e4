#include "game/kinds/bosses/boss_movement.hpp"

#include "game/kinds/bosses/boss.hpp"

namespace fox::boss_movement {
namespace {

constexpr double fastest_mps = 45;
// A fleeing boss slows between these distances ahead of the hero, so that it never leaves the view.
constexpr double slowing_lead_m = 9;
constexpr double longest_lead_m = 14;
// A blow drives it this much faster than the hero, until it has its lead again.
constexpr double driven_mps = 10;
// A chasing boss keeps this far behind a hero who is faster than its own speed.
constexpr double chasing_gap_m = 5.5;
constexpr double gap_closing_per_s = 2.5;
// A boss that walks keeps to any ground this near its path, so a few points are enough for a hill.
constexpr double ground_reach_m = 2.5;

struct PathPoint {
    double along_m = 0;
    Vec2 at;
    Vec2 heading{1, 0};
};

// Calls `visit` with the start and the length of each leg of the path, and returns the path's length.
double for_each_leg(const BossConfig& config, const LevelObject& object, const auto& visit) {
    PathPoint start{.at = object.at};
    for (const Vec2 to : config.path) {
        const double leg_m = distance(start.at, to);
        start.heading = unit_or(to - start.at, start.heading);
        visit(start, leg_m);
        start = {start.along_m + leg_m, to, start.heading};
    }
    return start.along_m;
}

PathPoint advanced(const PathPoint& start, double by_m) {
    return {start.along_m + by_m, start.at + start.heading * by_m, start.heading};
}

// Returns the point of the path that is nearest to the hero. Height counts for little, so that a jump on a slope does
// not seem to move him along it.
PathPoint level_with_hero(const BossConfig& config, const EntityContext& context) {
    const auto flattened = [](Vec2 way) { return Vec2{way.x, 0.3 * way.y}; };
    const Vec2 hero = context.hero_feet();
    std::optional<PathPoint> nearest;
    for_each_leg(config, context.object, [&](const PathPoint& start, double leg_m) {
        const Vec2 heading = flattened(start.heading);
        const double by_m = dot(flattened(hero - start.at), heading) / dot(heading, heading);
        const PathPoint point = advanced(start, std::clamp(by_m, 0.0, leg_m));
        if (!nearest || length(flattened(hero - point.at)) < length(flattened(hero - nearest->at))) nearest = point;
    });
    return nearest.value();
}

double fleeing_speed_mps(const BossConfig& config, const BossState& state, double lead_m, double hero_mps) {
    const double cruising_mps =
        config.speed_mps * saturate((longest_lead_m - lead_m) / (longest_lead_m - slowing_lead_m));
    if (state.activity == BossActivity::hurt)
        return std::max(cruising_mps, hero_mps + std::min(driven_mps, 4 * (longest_lead_m - 2 - lead_m)));
    // It never lets the hero pass, and lets him near only while he could hurt it.
    const double lacking_m = (can_be_hurt(config, state) ? 0 : slowing_lead_m) - lead_m;
    return lacking_m > 0 ? std::max(cruising_mps, hero_mps + gap_closing_per_s * lacking_m) : cruising_mps;
}

double chasing_speed_mps(const BossConfig& config, const BossState& state, double gap_m, double hero_mps) {
    constexpr double stopping_per_s = 8;
    if (!state.is_on_its_feet() || state.activity == BossActivity::dazed) return 0;
    const double wanted_mps = std::max(config.speed_mps, hero_mps + gap_closing_per_s * (gap_m - chasing_gap_m));
    return std::clamp(stopping_per_s * gap_m, -config.speed_mps, wanted_mps);
}

void move_itself(const EntityContext& context, Vec2 velocity) {
    Entity& self = context.self;
    launch(self.motion, self.ground, velocity);
    self.motion.centre += velocity * tick_s;
    self.has_moved_itself = true;
}

void put_on_path(const EntityContext& context, const PathPoint& point, double speed_mps) {
    const double radius_m = context.object.spec.size.y / 2;
    Entity& self = context.self;
    launch(self.motion, self.ground, point.heading * speed_mps);
    self.motion.centre = point.at + up * radius_m;
    self.has_moved_itself = true;
    if (context.object.spec.flies) return;
    for (const auto& [y, edge] :
         context.level.terrain.surfaces_at(point.at.x, point.at.y - ground_reach_m, point.at.y + ground_reach_m)) {
        if (edge->normal().y < 0.5) continue;
        self.ground.normal = edge->normal();
        self.motion.centre.y = y + radius_m / edge->normal().y + 0.01;
    }
}

void fly_away(BossState& state, const EntityContext& context) {
    constexpr double flap_s = 0.45;
    constexpr Vec2 climb_mps{5, 5.5};
    const int flap_ticks = state.attack_ticks++ % ticks_in(flap_s);
    if (flap_ticks == 0) context.report_event(BossBase::flapped_event);
    // It sinks a little between the beats of its wings.
    const double lift = 1.8 - 2.0 * flap_ticks / ticks_in(flap_s);
    const double effort = std::min(2.5, 0.3 + 0.5 * state.attack_ticks * tick_s);
    move_itself(context, Vec2{context.self.facing * climb_mps.x, climb_mps.y * lift} * effort);
    if (state.is_time_up()) context.remove();
}

}  // namespace

void begin_entrance(const BossConfig& config, BossState& state, const EntityContext& context) {
    const bool flies = context.object.spec.flies;
    // A boss that flies sweeps over the hero from behind him. One that walks comes from beyond its place.
    const Vec2 from = config.entrance == BossConfig::Entrance::from_below ? Vec2{-3, -6}
                      : flies                                             ? Vec2{24, 11}
                                                                          : Vec2{-5, 15};
    face_hero(context);
    context.self.motion.centre = context.object.centre() + Vec2{from.x * context.self.facing, from.y};
    state.begin(BossActivity::enter, flies ? 2 : 1);
}

bool begin_leap_home(BossState& state, const EntityContext& context) {
    constexpr double leap_mps = 18;
    const double away_m = distance(context.self.motion.centre, context.object.centre());
    if (away_m < 0.5) return false;
    state.begin(BossActivity::leap, std::clamp(away_m / leap_mps, 0.9, 1.8));
    return true;
}

void arc_home(const BossConfig& config, const BossState& state, const EntityContext& context) {
    const bool is_entering = state.activity == BossActivity::enter;
    const bool rises = config.entrance == BossConfig::Entrance::from_below;
    // Gravity is upward for a flier that comes from above, which makes its arc a swoop.
    const double entering_mps2 = rises ? 55 : context.object.spec.flies ? -14 : 30;
    const double gravity_mps2 = is_entering ? entering_mps2 : context.object.spec.flies ? 6 : 18;
    const double left_s = std::max(1, state.ticks_left) * tick_s;
    const Vec2 way = context.object.centre() + up * 0.01 - context.self.motion.centre;
    move_itself(context, way / left_s + up * (gravity_mps2 * (left_s - tick_s) / 2));
    if (std::abs(way.x) > 0.5) context.self.facing = sign(way.x);
    if (state.ticks_left > 1) return;
    context.self.motion.velocity = {};
    if (!context.object.spec.flies) context.report({events::slammed, context.feet(), up, 20});
}

void follow_path(const BossConfig& config, BossState& state, const EntityContext& context) {
    constexpr double arrived_m = 0.3;
    const PathPoint hero = level_with_hero(config, context);
    const double hero_mps = dot(context.hero.motion.velocity, hero.heading);
    const double lead_m = state.path_m - hero.along_m;
    const double speed_mps = std::min(fastest_mps, config.moves == BossConfig::Moves::flees
                                                       ? fleeing_speed_mps(config, state, lead_m, hero_mps)
                                                       : chasing_speed_mps(config, state, -lead_m, hero_mps));
    state.path_m = std::max(0.0, state.path_m + speed_mps * tick_s);
    PathPoint point;
    const double length_m = for_each_leg(config, context.object, [&](const PathPoint& start, double leg_m) {
        if (state.path_m >= start.along_m) point = advanced(start, std::min(leg_m, state.path_m - start.along_m));
    });
    put_on_path(context, point, speed_mps);
    if (std::abs(context.self.motion.velocity.x) > 1) context.self.facing = sign(context.self.motion.velocity.x);
    state.is_on_its_path = state.path_m < length_m - arrived_m;
    if (!state.is_on_its_path) context.self.motion.velocity = {};
}

void move_beaten(BossState& state, const EntityContext& context) {
    constexpr double braking_mps2 = 22;
    constexpr double burst_s = 0.4;
    constexpr double escape_s = 5;
    if (state.activity == BossActivity::escape) return fly_away(state, context);
    Entity& self = context.self;
    if (context.object.spec.flies) fly_towards(context, self.motion.centre - up * 0.15, 1);
    if (self.ground.grounded) self.ground.speed_mps = approach(self.ground.speed_mps, 0, braking_mps2 * tick_s);
    if (state.activity != BossActivity::defeated) return;
    if (state.ticks_left % ticks_in(burst_s) == 1) context.report_event(BossBase::burst_event);
    if (!state.is_time_up()) return;
    state.attack_ticks = 0;
    state.begin(context.object.spec.flies ? BossActivity::escape : BossActivity::beaten, escape_s);
}

}  // namespace fox::boss_movement
