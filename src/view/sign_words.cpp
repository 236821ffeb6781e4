#include "view/sign_words.hpp"

#include "game/kinds/sign.hpp"
#include "view/palette.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.12;
constexpr Vec2 lingering_m{7.5, 4};
constexpr double widest_m = 11;
constexpr double letter_m = 0.235;

ThingId nearest_sign_in_reach(const Level& level, const State& state) {
    const Thing* nearest = nullptr;
    const auto away = [&](const Thing& thing) { return distance(thing.motion.centre, state.hero.motion.centre); };
    for (const Thing& thing : state.live) {
        const bool in_reach = thing.touching_hero && level.objects[thing.id].kind->name() == Sign::name;
        if (in_reach && (nearest == nullptr || away(thing) < away(*nearest))) nearest = &thing;
    }
    return nearest == nullptr ? no_thing : nearest->id;
}

// Over the soil they hide nothing. Where there is a drop or a slope under the sign, they go over his head.
Bounds room_for(const Placement& sign, const Terrain& terrain) {
    const double length_m = letter_m * static_cast<double>(sign.props_of<Sign>().text.size());
    const Vec2 half{std::min(length_m, widest_m) / 2 + 0.3, 0.2 + 0.25 * std::ceil(length_m / widest_m)};
    const Vec2 below = sign.at - up * (1.15 + half.y);
    const bool is_over_soil = std::ranges::all_of(std::array{-0.9, -0.45, 0.0, 0.45, 0.9}, [&](double share) {
        return terrain.contains(below + Vec2{share * half.x, 0});
    });
    return Bounds::around(is_over_soil ? below : sign.at + up * (2.2 + half.y), half);
}

}  // namespace

void SignWords::advance(const Simulation& simulation) {
    ThingId wanted = nearest_sign_in_reach(level_, simulation.state());
    if (wanted != no_thing) last_read_ = wanted;
    // He finds that he needs its words a few steps past it.
    if (last_read_ != no_thing &&
        Bounds::around(level_.objects[last_read_].at, lingering_m).contains(simulation.hero_feet()))
        wanted = last_read_;
    if (shown_ == 0 && std::exchange(sign_, wanted) != wanted && wanted != no_thing)
        room_ = room_for(level_.objects[wanted], level_.terrain);
    shown_ = approach(shown_, wanted != no_thing && wanted == sign_ ? 1 : 0, tick_s / fade_s);
    const bool is_behind = room_.grown(0.7).contains(simulation.state().hero.motion.centre);
    thinned_ = approach(thinned_, is_behind ? 1 : 0, tick_s / fade_s);
}

void SignWords::draw(const Painter& world, const Bounds& visible, const KeyNames& keys) const {
    if (sign_ == no_thing || !visible.overlaps(level_.objects[sign_].home())) return;
    const double shown = smoothstep(shown_);
    world.text({.text = with_key_names(level_.objects[sign_].props_of<Sign>().text, keys),
                .at = room_.centre() + up * (0.2 * (1 - shown)),
                .size = 0.42,
                .pivot = {0.5, 0.5},
                .colour = palette::ink,
                .panel = palette::parchment,
                .panel_rim = palette::ink,
                .wrap_width = widest_m,
                .opacity = shown * mix(1.0, 0.3, thinned_)});
}

}  // namespace fox
