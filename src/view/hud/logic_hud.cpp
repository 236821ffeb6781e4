#include "view/hud/logic_hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/kinds/pickups/key.hpp"

namespace fox {
namespace {

constexpr size_t most_countdowns = 3;
// A shorter timer is only a pulse in the level's logic, and its countdown would be a flicker.
constexpr int shortest_countdown_ticks = ticks_per_second;
constexpr int urgent_countdown_ticks = 2 * ticks_per_second;

struct Countdown {
    int left_ticks;
    int whole_ticks;
};

// Returns the countdowns that end soonest.
std::vector<Countdown> running_countdowns(const Level& level, const GameState& state) {
    std::vector<Countdown> countdowns;
    for (const auto& [id, ticks] : state.logic.timer_ticks) {
        const TimerSpec& timer = level.objects[id].spec.timer.value();
        if (!timer.repeats && state.is_on(id) && timer.on_ticks >= shortest_countdown_ticks)
            countdowns.push_back({timer.delay_ticks + timer.on_ticks - ticks, timer.on_ticks});
    }
    std::ranges::sort(countdowns, {}, &Countdown::left_ticks);
    while (countdowns.size() > most_countdowns) countdowns.pop_back();
    return countdowns;
}

}  // namespace

LogicHud::LogicHud(const Level& level, AssetCollector& assets)
    : level_(level), key_(assets.sprite("logic/hud_key")), clock_(assets.sprite("hud/clock")) {
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        if (level.objects[id].kind->name() == Key::name) keys_.push_back(id);
    }
}

void LogicHud::draw_countdowns(const Painter& painter, const Bounds& screen, const GameState& state) const {
    constexpr double bar_m = 2;
    // A narrow window has no room between the hearts and the gems, so they go below the level's name.
    Vec2 at{-0.75, screen.max.y - (screen.size().x < 15 ? 3.2 : 0.7)};
    for (const auto& [left_ticks, whole_ticks] : running_countdowns(level_, state)) {
        const Colour colour = left_ticks < urgent_countdown_ticks ? Colour{0xff8a78} : palette::cream;
        const double tenths = std::ceil(10.0 * left_ticks / ticks_per_second);
        const Vec2 bar = at + Vec2{-0.25, -0.52};
        painter.line({bar, bar + Vec2{bar_m, 0}}, palette::night, 0.2);
        painter.line({bar, bar + Vec2{bar_m * left_ticks / whole_ticks, 0}}, colour, 0.11);
        painter.sprite(clock_, at);
        painter.text({fmt::format("{:.1f}", tenths / 10), at + Vec2{0.5, 0}, 0.7, {0, 0.5}, colour, palette::night});
        at.y -= 1.15;
    }
}

void LogicHud::draw(const Painter& painter, const Bounds& screen, Vec2 first_key, const GameState& state) const {
    const auto taken =
        std::ranges::count_if(keys_, [&](EntityId key) { return state.progress.collected.contains(key); });
    if (taken > 0) painter.sprite(key_, first_key);
    if (taken > 1)
        painter.text(
            {std::to_string(taken), first_key + Vec2{0.45, 0}, 0.64, {0, 0.5}, palette::cream, palette::night});
    if (!state.is_won()) draw_countdowns(painter, screen, state);
}

}  // namespace fox
