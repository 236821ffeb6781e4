#include "view/hud/sign_text.hpp"

#include "game/kinds/logic/hint.hpp"
#include "game/kinds/logic/sign.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/text_format.hpp"
#include "view/drawing/view_zoom.hpp"
#include "view/hud/speech.hpp"
#include "view/watched_hero.hpp"

namespace fox {
namespace {

constexpr double fade_s = 0.12;
constexpr Vec2 lingering_m{7.5, 4};
constexpr double max_text_width_m = 11;
constexpr double letter_width_m = 0.235;

bool can_be_read(const LevelObject& object, const Entity& entity) {
    const std::string_view kind = object.kind->name();
    return kind == Sign::name || (kind == Hint::name && entity.state.as<Hint::State>().is_shown);
}

const std::string& text_on(const LevelObject& sign) {
    return sign.kind->name() == Hint::name ? sign.config_of<Hint>().text : sign.config_of<Sign>().text;
}

// Returns how far a sign that rides on something has moved from where the level puts it.
Vec2 sign_shift(const Level& level, const GameState& state, EntityId sign) {
    const Entity* entity = state.find_loaded(sign);
    return entity == nullptr ? Vec2{} : entity->motion.centre - level.objects[sign].centre();
}

EntityId nearest_sign_in_reach(const Level& level, const GameState& state) {
    const Entity* nearest = nullptr;
    const auto distance_to = [&](const Entity& entity) {
        return distance(entity.motion.centre, state.hero_nearest(entity.motion.centre).motion.centre);
    };
    for (const Entity& entity : state.loaded) {
        const bool in_reach = entity.is_touching_a_hero() && can_be_read(level.objects[entity.id], entity);
        if (in_reach && (nearest == nullptr || distance_to(entity) < distance_to(*nearest))) nearest = &entity;
    }
    return nearest == nullptr ? no_entity : nearest->id;
}

// The text goes over the soil below the sign, where it hides nothing. If there is a drop or a slope under the sign, the
// text goes above the hero's head.
Bounds text_area_for(const LevelObject& sign, const Terrain& terrain) {
    const double length_m = letter_width_m * width_in_letters(text_on(sign));
    const Vec2 half{std::min(length_m, max_text_width_m) / 2 + 0.3,
                    0.2 + 0.25 * std::ceil(length_m / max_text_width_m)};
    const Vec2 below = sign.at - up * (1.15 + half.y);
    const bool is_over_soil =
        sign.carrier == no_entity && std::ranges::all_of(std::array{-0.9, -0.45, 0.0, 0.45, 0.9}, [&](double share) {
            return terrain.contains(below + Vec2{share * half.x, 0});
        });
    return Bounds::around(is_over_soil ? below : sign.at + up * (2.2 + half.y), half);
}

}  // namespace

void SignTextRenderer::advance(const Simulation& simulation) {
    EntityId wanted = nearest_sign_in_reach(level_, simulation.state());
    if (wanted != no_entity) last_read_ = wanted;
    // The text stays up for a few steps past the sign, which is often where the player needs it.
    if (last_read_ != no_entity) {
        const Vec2 sign = level_.objects[last_read_].at + sign_shift(level_, simulation.state(), last_read_);
        const WatchedHero reader(simulation, simulation.state().player_nearest(sign));
        if (Bounds::around(sign, lingering_m).contains(reader.hero_feet())) wanted = last_read_;
    }
    if (visibility_ == 0 && std::exchange(sign_, wanted) != wanted && wanted != no_entity)
        text_area_ = text_area_for(level_.objects[wanted], level_.terrain);
    visibility_ = approach(visibility_, wanted != no_entity && wanted == sign_ ? 1 : 0, tick_s / fade_s);
    if (sign_ != no_entity) shift_ = sign_shift(level_, simulation.state(), sign_);
    const Bounds text = text_area_.moved(shift_);
    const bool is_behind = text.grown(0.7).contains(simulation.state().hero_nearest(text.centre()).motion.centre);
    see_through_ = approach(see_through_, is_behind ? 1 : 0, tick_s / fade_s);
}

void SignTextRenderer::draw(const Painter& world, const Bounds& visible, const KeyNames& keys) const {
    if (sign_ == no_entity || !visible.overlaps(level_.objects[sign_].initial_bounds().moved(shift_))) return;
    const double shown = smoothstep(visibility_);
    // The letters keep their size on the screen as the camera zooms.
    const double scale = visible.size().y / view_height_m;
    const Vec2 at = text_area_.centre() + shift_ + up * (0.2 * (1 - shown));
    const double pixels_per_metre = std::round(scale * world.pixels_per_metre() * 64) / 64;
    const Painter screen(world.list(), {{pixels_per_metre, 0}, {0, -pixels_per_metre}, world.to_pixels()(at)});
    screen.text({.text = with_key_names(text_on(level_.objects[sign_]), keys),
                 .size = 0.42,
                 .pivot = {0.5, 0.5},
                 .colour = palette::ink,
                 .panel = palette::parchment,
                 .panel_rim = palette::ink,
                 .wrap_width = max_text_width_m,
                 .opacity = shown * mix(1.0, 0.3, see_through_)});
}

}  // namespace fox
