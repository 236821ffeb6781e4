#include "view/boss_bar.hpp"

#include "game/boss.hpp"
#include "view/palette.hpp"

namespace fox {
namespace {

constexpr Vec2 opening_m{6.3, 0.36};
// By weakness.
constexpr std::array advice{"Hit it with something heavy", "Roll into it at speed", "Land on it from high up",
                            "Bounce a shot into its back", "Lure it under a crusher"};
constexpr Colour health{0xb45cf0};

std::string_view music_of(std::string_view kind) {
    return kind == "crab" ? "boss_caves" : kind == "owl" ? "boss_peaks" : "boss";
}

}  // namespace

BossBar::BossBar(ArtPicker& art) : frame_(art.sprite("boss/bar")) {
    for (const char* name : {"boss/weight", "boss/roll", "boss/dive", "boss/bank", "boss/crusher"})
        badges_.push_back(&art.sprite(name));
}

void BossBar::advance(const Simulation& simulation) {
    const Placement* boss = boss_in_action(simulation.level(), simulation.state());
    music_ = boss != nullptr ? music_of(boss->kind->name()) : "";
    if (boss != nullptr) {
        const Boss::Props& props = boss->props_of<Boss>();
        phases_left_ = Boss::phases + 1 - std::floor(props.phase);
        weakness_ = static_cast<size_t>(props.weakness);
    }
    if (simulation.reported(Event::Type::boss_beaten)) phases_left_ = 0;
    drained_to_ = std::max(phases_left_, drained_to_ - tick_s);
    shown_ = approach(shown_, boss != nullptr || drained_to_ > phases_left_ ? 1 : 0, tick_s / 0.4);
}

void BossBar::draw(const Painter& painter, const Bounds& screen) const {
    if (shown_ == 0) return;
    const Painter bar = painter.within(Transform::moving({0, screen.min.y + mix(-1.0, 0.95, smoothstep(shown_))}));
    const auto fill_to = [&](double phases, Colour colour) {
        bar.fill(corners_of({opening_m / -2, {opening_m.x * (phases / Boss::phases - 0.5), opening_m.y / 2}}), colour);
    };
    fill_to(Boss::phases, palette::curtain);
    fill_to(drained_to_, palette::cream);
    fill_to(phases_left_, health);
    for (int phase = 1; phase < Boss::phases; ++phase) {
        const double x = opening_m.x * (1.0 * phase / Boss::phases - 0.5);
        bar.line({{x, opening_m.y / -2}, {x, opening_m.y / 2}}, palette::curtain, 0.07);
    }
    bar.sprite(frame_, Vec2{});
    bar.sprite(*badges_[weakness_], Vec2{opening_m.x / 2 + 1.2, 0.1}, 1.6);
    bar.text({.text = advice[weakness_],
              .at = {0, -0.36},
              .size = 0.38,
              .pivot = {0.5, 0},
              .colour = palette::cream,
              .outline = palette::night});
}

}  // namespace fox
