#include "view/hud/boss_bar.hpp"

#include "view/drawing/painter.hpp"

namespace fox {
namespace {

constexpr Vec2 bar_size_m{6.3, 0.36};
constexpr Colour health_colour{0xb45cf0};

}  // namespace

BossBar::BossBar(AssetCollector& assets) : frame_(assets.sprite("boss/bar")), stud_(assets.sprite("boss/stud")) {}

void BossBar::advance(const Simulation& simulation, const EntityRenderer& entities) {
    const LevelObject* boss = fighting_boss(simulation.level(), simulation.state());
    music_ = boss != nullptr ? entities.art_by_kind().at(boss->kind->name()).music : "";
    if (auto health = boss_health(simulation.level(), simulation.state())) health_ = std::move(*health);
    if (simulation.reported(events::boss_beaten)) health_.left = 0;
    trailing_blows_ = std::max(1.0 * health_.left, trailing_blows_ - tick_s);
    visibility_ = approach(visibility_, boss != nullptr || trailing_blows_ > health_.left ? 1 : 0, tick_s / 0.4);
}

void BossBar::draw(const Painter& painter, const Bounds& screen) const {
    const int full = health_.full();
    if (visibility_ == 0 || full == 0) return;
    const Painter bar =
        painter.within(Transform::translation({0, screen.min.y + mix(-1.0, 0.7, smoothstep(visibility_))}));
    const auto x_of = [&](double blows) { return bar_size_m.x * (std::min(1.0, blows / full) - 0.5); };
    const auto fill_to = [&](double blows, Colour colour) {
        bar.fill(corners_of({bar_size_m / -2, {x_of(blows), bar_size_m.y / 2}}), colour);
    };
    const auto divide_at = [&](int blows, Colour colour, double width_m) {
        bar.line({{x_of(blows), bar_size_m.y / -2}, {x_of(blows), bar_size_m.y / 2}}, colour, width_m);
    };
    fill_to(full, palette::near_black);
    fill_to(trailing_blows_, palette::cream);
    fill_to(health_.left, health_colour);
    for (int blows = 1; blows < full; ++blows) divide_at(blows, palette::near_black, 0.06);
    bar.sprite(frame_, Vec2{});
    // The bar empties from the right, so the first phase is at that end.
    int blows = full;
    for (const int phase : std::span(health_.phases).first(health_.phases.size() - 1)) {
        blows -= phase;
        bar.sprite(stud_, Vec2{x_of(blows), 0});
    }
}

}  // namespace fox
