#include "game/coop/head_platform.hpp"

#include "game/hero/hero.hpp"

namespace fox {
namespace {

constexpr double head_half_width_m = 0.3;
// Only a slow hero catches the other, so that two who run and jump side by side do not trip each other.
constexpr double fastest_catching_mps = 2;
// The hero's feet may be this far below the head as he lands, and this far once he stands on it.
constexpr double landing_depth_m = 0.05;
constexpr double standing_depth_m = 0.25;
constexpr double head_reach_m = 1.5;
constexpr double least_bounce_mps = 4;
// A bounce is this much faster than a jump, which makes it a third higher.
constexpr double bounce_share = 1.16;

bool is_upright(const Hero& hero) {
    return hero.mode == HeroMode::on_foot || hero.mode == HeroMode::winding_up || hero.mode == HeroMode::stunned ||
           hero.mode == HeroMode::swimming;
}

}  // namespace

std::optional<Collider> partners_head(const GameContext& context, Vec2 partner_moved) {
    const Hero& hero = context.hero;
    const Hero* partner = context.partner();
    if (partner == nullptr || !is_upright(hero) || !is_upright(*partner) || partner->is_holding()) return std::nullopt;
    const bool is_on_it = hero.ground.body.is_hero();
    const bool catches = partner->is_supported() && std::abs(partner->ground.speed_mps) < fastest_catching_mps;
    const Vec2 top = partner->motion.centre + up * head_height_m;
    const Vec2 from_head = context.hero_feet() - (top - partner_moved);
    if ((!is_on_it && !catches) || from_head.y < -(is_on_it ? standing_depth_m : landing_depth_m) ||
        length(from_head) > head_reach_m)
        return std::nullopt;
    return Collider{.shape = Shape::line(top - Vec2{head_half_width_m, 0}, top + Vec2{head_half_width_m, 0}),
                    .body = hero_body(partner->player),
                    .collision_mode = CollisionMode::one_way,
                    .body_type = BodyType::kinematic,
                    .moved = partner_moved,
                    .material = Material::earth};
}

void stand_or_bounce_on_partner(const GameContext& context, const WalkResult& walk_result) {
    Hero& hero = context.hero;
    // A jump from a rising head would add the two speeds, and go four times as high as either.
    hero.ground.ground_velocity.y = std::min(0.0, hero.ground.ground_velocity.y);
    if (!walk_result.landing || walk_result.landing->speed_mps < least_bounce_mps || !hero.held.has(Button::jump))
        return;
    launch(hero.motion, hero.ground, hero.motion.velocity);
    bounce_hero_off_enemy(context);
    hero.motion.velocity.y *= bounce_share;
}

}  // namespace fox
