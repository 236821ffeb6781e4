#include "view/race_hud.hpp"

#include "view/palette.hpp"
#include "view/wording.hpp"

namespace fox {

RaceHud::RaceHud(ArtPicker& art)
    : clock_(art.sprite("hud/clock")),
      assist_(art.sprite("menu/assist")),
      ghost_(art.sprite("menu/ghost")),
      rewind_(art.sprite("menu/rewind")) {}

void RaceHud::draw(const Painter& painter, const Bounds& screen, const RaceFigures& figures) const {
    if (figures.is_rewinding) {
        painter.fill(corners_of(screen), palette::night.faded(0.3));
        painter.sprite(rewind_, Vec2{0, screen.max.y - 1.2}, 2);
    }
    Vec2 at{screen.min.x + 0.8, screen.max.y - 1.7};
    const auto line = [&](const Sprite& icon, std::string text) {
        painter.sprite(icon, at);
        painter.text({std::move(text), at + Vec2{0.5, 0}, 0.5, {0, 0.5}, palette::cream, palette::night});
        at.y -= 0.8;
    };
    if (figures.time) line(figures.time->is_assisted ? assist_ : clock_, clock_text(figures.time->ticks));
    if (const auto behind = figures.behind_ticks)
        line(ghost_, lead_text(*behind) + (*behind > 0 ? " behind" : " ahead"));
}

}  // namespace fox
