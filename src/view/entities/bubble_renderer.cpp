#include "view/entities/bubble_renderer.hpp"

namespace fox {
namespace {

constexpr double bubble_swelling_s = 0.15;
constexpr double bubble_scale = 1.12;
// The prompt goes away again, because a player may be resting on purpose.
constexpr double prompt_from_s = 1;
constexpr double prompt_until_s = 8;

}  // namespace

BubbleRenderer::BubbleRenderer(AssetCollector& assets)
    : bubble_(assets.sprite("effects/bubble")), padlock_(assets.sprite("menu/lock")) {}

void BubbleRenderer::draw(const Painter& painter, const WatchedHero& watched, Vec2 hero_centre,
                          double interpolation) const {
    const Hero& hero = watched.hero();
    if (!hero.is_in_bubble()) return;
    const double age_s = (hero.mode_ticks + interpolation) * tick_s;
    const double size = bubble_scale * smoothstep(age_s / bubble_swelling_s);
    const double wobble = 0.035 * std::sin(7 * age_s);
    const Vec2 centre = hero_centre + up * 0.3;
    painter.sprite(bubble_, Transform::translation(centre) * Transform::scaling(size + wobble, size - wobble));
    if (hero.bubble.is_locked_out) painter.sprite(padlock_, centre + Vec2{0.8, -0.8});
    const double waited_s = age_s - hero.bubble.least_ticks * tick_s;
    const double opacity = saturate(4 * std::min(waited_s - prompt_from_s, prompt_until_s - waited_s));
    if (hero.bubble.wants_out || opacity == 0 || watched.state().is_won()) return;
    painter.text({.text = "Press Jump to pop",
                  .at = centre + up * 1.4,
                  .size = 0.38,
                  .pivot = {0.5, 0.5},
                  .colour = palette::cream,
                  .outline = palette::night,
                  .opacity = opacity});
}

}  // namespace fox
