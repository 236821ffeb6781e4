#include "view/cards.hpp"

#include <fmt/core.h>

#include "game/kinds/gem.hpp"
#include "game/kinds/golden_leaf.hpp"
#include "view/palette.hpp"

namespace fox {
namespace {

constexpr double cheering_s = 1.4;
constexpr double slide_s = 0.35;

void centred(const Painter& painter, std::string text, double y, double size_m, Colour colour) {
    painter.text({.text = std::move(text),
                  .at = {0, y},
                  .size_px = size_m,
                  .pivot = {0.5, 0.5},
                  .colour = colour,
                  .wrap_px = 7});
}

}  // namespace

std::string clock_text(int ticks) {
    const int64_t hundredths = int64_t{ticks} * 100 / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

Cards::Cards(const Level& level, ArtPicker& art, KeyNames keys)
    : level_(level),
      board_(art.sprite("hud/card")),
      clock_(art.sprite("hud/clock")),
      gem_(art.sprite("hud/gem")),
      dizzy_(art.sprite("hud/fox_dizzy")),
      leaf_(art.sprite("hud/leaf")),
      keys_(std::move(keys)),
      gems_in_level_(level.count_of(Gem::name)),
      leaves_in_level_(level.count_of(GoldenLeaf::name)) {}

void Cards::advance(const State& state) {
    if (state.outcome != Outcome::won) return;
    if (won_at_tick_ == 0) won_at_tick_ = state.tick;
    since_win_s_ += tick_s;
}

bool Cards::end_is_up() const {
    return since_win_s_ >= cheering_s + slide_s;
}

void Cards::draw_pause(const Painter& painter, const Bounds& screen) const {
    static constexpr std::array<std::array<std::string_view, 2>, 8> rows{{
        {"{left}, {right}", "Run"},
        {"{jump}", "Jump"},
        {"{down} + {jump}", "Drop through"},
        {"{down}, at a run", "Roll"},
        {"{shoot}", "Shoot"},
        {"{bounce}", "Lob an acorn"},
        {"{reset}", "Back to checkpoint"},
        {"[F1]", "Physics overlay"},
    }};
    painter.fill(corners_of(screen.grown(screen.size().x)), palette::curtain.faded(0.45));
    painter.sprite(board_, Vec2{});
    centred(painter, "Paused", 2.05, 0.7, palette::ink);
    double y = 1.32;
    for (const auto& [keys, action] : rows) {
        painter.text({with_key_names(std::string(keys), keys_), {-0.5, y}, 0.32, {1, 0.5}, palette::ink});
        painter.text({std::string(action), {-0.1, y}, 0.32, {0, 0.5}, palette::faint_ink});
        y -= 0.42;
    }
    centred(painter, "Esc to play on, Q to quit", -2.2, 0.34, palette::ink);
}

void Cards::draw_end(const Painter& painter, const Bounds& screen, const Progress& progress, bool leads_on) const {
    const double shown = smoothstep((since_win_s_ - cheering_s) / slide_s);
    if (shown == 0) return;
    painter.fill(corners_of(screen.grown(screen.size().x)), palette::curtain.faded(0.35 * shown));
    const Painter card = painter.within(Transform::moving(up * ((1 - shown) * (screen.max.y + 4))));
    card.sprite(board_, Vec2{});
    centred(card, "You made it!", 2.05, 0.7, palette::ink);
    centred(card, level_.name, 1.35, 0.36, palette::faint_ink);
    const double row_m = leaves_in_level_ > 0 ? 0.72 : 0.85;
    double y = (leaves_in_level_ > 0 ? 0.68 : 0.45) + row_m;
    const auto row = [&](const Sprite& icon, std::string label, std::string value) {
        y -= row_m;
        card.sprite(icon, Vec2{-2.8, y});
        card.text({std::move(label), {-2.2, y}, 0.38, {0, 0.5}, palette::faint_ink});
        card.text({std::move(value), {3.1, y}, 0.48, {1, 0.5}, palette::ink});
    };
    const int par_ticks = ticks_in(level_.par_s);
    const std::string par = clock_text(par_ticks);
    row(clock_,
        par_ticks == 0
            ? "Time"
            : fmt::format("{} {}", won_at_tick_ <= par_ticks ? "Under par" : "Par", par.substr(0, par.find('.'))),
        clock_text(won_at_tick_));
    row(gem_, "Gems", fmt::format("{} of {}", progress.gems, gems_in_level_));
    if (leaves_in_level_ > 0)
        row(leaf_, "Golden leaves",
            fmt::format("{} of {}", level_.count_of(GoldenLeaf::name, progress.collected), leaves_in_level_));
    row(dizzy_, "Deaths", std::to_string(progress.deaths));
    centred(card,
            with_key_names(leads_on ? "{jump} to go on, {reset} again, Q to quit" : "{jump} to play again, Q to quit",
                           keys_),
            -2.2, 0.32, palette::ink);
}

}  // namespace fox
