#include "game/hero/moves.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

// The load is held a little behind him, so that he meets a wall before it does.
constexpr double holding_setback_m = 0.1;
constexpr double catch_up_per_s = 25;
// This is slower than the knock that breaks a frail crate or lights a keg.
constexpr double max_catch_up_mps = 10;
constexpr double levelling_per_s = 16;
constexpr int lifting_ticks = 40;
constexpr int lowering_ticks = 36;
// Once it has been lifted, a load that something holds back by this much is lost.
constexpr double losing_distance_m = 1.1;
constexpr double placed_distance_m = 0.05;
constexpr double clearance_m = 0.06;

Vec2 size_of(const GameContext& context, const Entity& load) {
    return context.level.objects[load.id].spec.size;
}

Vec2 holding_offset(const GameContext& context, const Entity& load) {
    return {-context.hero.facing * holding_setback_m, head_height_m + size_of(context, load).y / 2};
}

// Returns whether nothing solid but the load itself is in the shape.
bool is_free_space(const GameContext& context, const Entity& load, const Shape& shape) {
    std::vector<const Collider*> near;
    context.world.colliders_in(shape.bounds(), near);
    return !is_barrier_between(context.world, context.hero.motion.centre, shape.centre) &&
           std::ranges::none_of(near, [&](const Collider* other) {
               const CollisionMode mode = other->collision_mode;
               return other->body.entity != load.id &&
                      (mode == CollisionMode::solid || mode == CollisionMode::boundary) &&
                      shape_distance(shape, other->shape) == 0;
           });
}

// Returns the lowest free place in front of the hero, which may be on top of another crate, or else behind him.
Vec2 lowering_offset(const GameContext& context, const Entity& load) {
    constexpr double step_m = 0.1;
    const Vec2 size = size_of(context, load);
    const double radius_m = context.tuning.hero.radius_m;
    const Vec2 held = holding_offset(context, load);
    for (const int side : {context.hero.facing, -context.hero.facing}) {
        const Vec2 lowest{side * (radius_m + size.x / 2 + clearance_m), size.y / 2 - radius_m + clearance_m};
        for (int step = 0; lowest.y + step * step_m <= held.y; ++step) {
            const Vec2 offset = lowest + up * (step * step_m);
            if (is_free_space(context, load, Shape::box(size, context.hero.motion.centre + offset))) return offset;
        }
    }
    return {0, size.y / 2 - radius_m + clearance_m};
}

void set_velocity(const GameContext& context, const Entity& load, Vec2 velocity) {
    const BodyId body = main_body(load.id);
    const Motion motion = context.world.motion(body);
    const Vec2 against_gravity = up * (context.tuning.world.gravity_mps2 * tick_s);
    context.world.apply_impulse(body, (velocity + against_gravity - motion.velocity) * context.world.mass_kg(body),
                                motion.centre);
    const Vec2 size = size_of(context, load);
    const double tilt_rad = std::remainder(motion.angle_rad, size.x == size.y ? pi / 2 : 2 * pi);
    context.world.add_spin(body, -levelling_per_s * tilt_rad - motion.spin_radps);
}

void throw_load(const GameContext& context, Entity& load, Input held) {
    Hero& hero = context.hero;
    const Tuning::Grab& settings = context.tuning.grab;
    const Vec2 aim = direction(radians(held.has(Button::up) ? settings.high_angle_deg : settings.throw_angle_deg));
    const Vec2 way{aim.x * hero.facing, aim.y};
    const double speed = held.has(Button::up) ? settings.high_speed_mps : settings.throw_speed_mps;
    set_velocity(context, load, hero.coming_velocity() + way * speed);
    load.is_thrown = true;
    if (context.partner() != nullptr) load.thrower = static_cast<int8_t>(hero.player);
    context.report({.type = events::threw_load, .at = load.motion.centre, .direction = way, .entity = load.id});
    let_go(hero);
}

}  // namespace

bool can_lift(const GameContext& context, const Entity& load) {
    const EntitySpec& spec = context.level.objects[load.id].spec;
    if (!spec.can_be_carried) return false;
    const Bounds bounds = context.world.collider(main_body(load.id))->shape.bounds();
    const Shape top = Shape::box({spec.size.x / 2, 0.1}, {load.motion.centre.x, bounds.max.y + 0.05});
    const Shape overhead = Shape::box(spec.size, context.hero.motion.centre + holding_offset(context, load));
    return is_free_space(context, load, top) && is_free_space(context, load, overhead.shrunk(0.2));
}

void carry(const GameContext& context, HeroInput input) {
    Hero& hero = context.hero;
    GrabState& grab = hero.grab;
    Entity* load = context.game.find_loaded(grab.entity);
    if (load == nullptr) return let_go(hero);
    load->is_thrown = false;
    if (!input.held.has(Button::grab) && grab.lowering_ticks == 0) {
        if (!input.held.has(Button::down) && !context.game.is_won()) return throw_load(context, *load, input.held);
        grab.lowering_ticks = lowering_ticks;
        grab.lowering_offset = lowering_offset(context, *load);
    }
    const bool lowers = grab.lowering_ticks > 0;
    const Vec2 way =
        hero.motion.centre + (lowers ? grab.lowering_offset : holding_offset(context, *load)) - load->motion.centre;
    if (lowers && (--grab.lowering_ticks == 0 || length(way) < placed_distance_m)) {
        set_velocity(context, *load, hero.coming_velocity());
        context.report({.type = events::set_down, .at = load->motion.centre, .entity = load->id});
        return let_go(hero);
    }
    if (!lowers && grab.ticks > lifting_ticks && length(way) > losing_distance_m) return let_go(hero);
    set_velocity(context, *load,
                 hero.coming_velocity() + unit_or(way, {}) * std::min(max_catch_up_mps, catch_up_per_s * length(way)));
}

}  // namespace fox
