#include "view/hud/boss_bar.hpp"

#include "game/kinds/bosses/boss.hpp"
#include "view/drawing/painter.hpp"

namespace fox {
namespace {

constexpr Vec2 bar_size_m{6.3, 0.36};
// The index is the weakness.
constexpr std::array weakness_hints{"Hit it with something heavy", "Roll into it at speed", "Land on it from high up",
                                    "Bounce a shot into its back", "Lure it under a crusher"};
constexpr Colour health_colour{0xb45cf0};

}  // namespace

BossBar::BossBar(AssetCollector& assets) : frame_(assets.sprite("boss/bar")) {
    for (const char* name : {"boss/weight", "boss/roll", "boss/dive", "boss/bank", "boss/crusher"})
        badges_.push_back(&assets.sprite(name));
}

void BossBar::advance(const Simulation& simulation, const EntityRenderer& entities) {
    const LevelObject* boss = fighting_boss(simulation.level(), simulation.state());
    music_ = boss != nullptr ? entities.art_by_kind().at(boss->kind->name()).music : "";
    if (boss != nullptr) {
        const BossBase::Config& config = boss->config_of<BossBase>();
        phases_left_ = BossBase::phases + 1 - std::floor(config.phase);
        weakness_ = static_cast<size_t>(config.weakness);
    }
    if (simulation.reported(events::boss_beaten)) phases_left_ = 0;
    trailing_phases_ = std::max(phases_left_, trailing_phases_ - tick_s);
    visibility_ = approach(visibility_, boss != nullptr || trailing_phases_ > phases_left_ ? 1 : 0, tick_s / 0.4);
}

void BossBar::draw(const Painter& painter, const Bounds& screen) const {
    if (visibility_ == 0) return;
    const Painter bar =
        painter.within(Transform::translation({0, screen.min.y + mix(-1.0, 0.95, smoothstep(visibility_))}));
    const auto fill_to = [&](double phases, Colour colour) {
        bar.fill(corners_of({bar_size_m / -2, {bar_size_m.x * (phases / BossBase::phases - 0.5), bar_size_m.y / 2}}),
                 colour);
    };
    fill_to(BossBase::phases, palette::near_black);
    fill_to(trailing_phases_, palette::cream);
    fill_to(phases_left_, health_colour);
    for (int phase = 1; phase < BossBase::phases; ++phase) {
        const double x = bar_size_m.x * (1.0 * phase / BossBase::phases - 0.5);
        bar.line({{x, bar_size_m.y / -2}, {x, bar_size_m.y / 2}}, palette::near_black, 0.07);
    }
    bar.sprite(frame_, Vec2{});
    bar.sprite(*badges_[weakness_], Vec2{bar_size_m.x / 2 + 1.2, 0.1}, 1.6);
    bar.text({.text = weakness_hints[weakness_],
              .at = {0, -0.36},
              .size = 0.38,
              .pivot = {0.5, 0},
              .colour = palette::cream,
              .outline = palette::night});
}

}  // namespace fox
