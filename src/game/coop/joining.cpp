#include "game/coop/joining.hpp"

#include "game/coop/bubble.hpp"
#include "game/coop/separation.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

constexpr double beside_first_m = 1;

Hero& add_second_hero(const GameContext& context, Vec2 centre) {
    context.game.separation = {.trailing_point = centre};
    return context.game.second_hero.emplace(standing_hero(centre, context.tuning.hearts(), 1));
}

}  // namespace

void add_second_hero_beside(const GameContext& context) {
    const Vec2 first = context.hero.motion.centre;
    const auto beside = free_standing_centre(context, context.hero_feet() - Vec2{beside_first_m, 0});
    add_second_hero(context, beside && !is_barrier_between(context.world, first, *beside) ? *beside : first);
}

void add_second_hero_in_bubble(const GameContext& context) {
    constexpr double above_first_m = 3;
    Hero& second = add_second_hero(context, context.hero.motion.centre + up * above_first_m);
    put_in_bubble(context.about(second));
    second.bubble.wants_out = true;
    context.about(second).report({events::joined, second.motion.centre});
}

void remove_second_hero(const GameContext& context) {
    Hero& first = context.hero;
    Hero& second = *context.partner();
    context.about(second).report({events::left_the_game, second.motion.centre});
    if (first.is_in_bubble() && second.is_active() && !shut_doorway_between(context)) {
        first.set_mode(second.mode == HeroMode::in_barrel ? HeroMode::in_barrel : HeroMode::on_foot);
        first.bubble = {};
        take_place_of(first, second);
        context.report({events::bubble_popped, first.motion.centre});
    }
    context.game.second_hero.reset();
    context.game.separation = {};
}

}  // namespace fox
