#include "routes/press_window.hpp"

#include "prover/route/leg_playback.hpp"
#include "prover/route/route_from_run.hpp"

namespace fox::test {
namespace {

constexpr int widest_shift_ticks = 30;
// A press that comes this soon after another change of buttons is one gesture with it, such as stopping to throw.
constexpr double gesture_s = 0.2;

bool has_succeeded(const Simulation& game, const HardPress& press) {
    return game.state().is_on(press.turns_on) ||
           (game.state().hero.is_supported() && press.lands.contains(game.hero_feet()));
}

// Returns the tick on which each move began, up to the success, or nothing if the plan fails or costs a heart.
std::optional<std::vector<int>> move_ticks_until_success(Simulation& game, const GameState& start, LegPlan plan,
                                                         const HardPress& press) {
    game.restore(start);
    std::vector<int> began;
    LegPlayback player(std::move(plan));
    while (const auto held = player.next(game.state())) {
        began.resize(player.move_index() + 1, game.state().tick);
        game.tick(*held);
        if (game.state().hero.health < start.hero.health) break;
        if (has_succeeded(game, press)) return began;
    }
    return std::nullopt;
}

// Returns the last of the first `count` moves that begins a gesture. A change of steering counts only if there is no
// other press.
size_t last_gesture(const std::vector<RouteMove>& moves, size_t count) {
    const auto is_press = [&](size_t move) {
        return moves[move].held.without(moves[move - 1].held).without({Button::left, Button::right}) != Input{};
    };
    size_t move = count - 1;
    while (move > 0 && !is_press(move)) --move;
    if (move == 0) move = count - 1;
    while (move > 1 && !moves[move - 1].until_x && moves[move - 1].seconds <= gesture_s) --move;
    return move;
}

}  // namespace

int window_ticks(const LevelBundle& bundle, const InputRecording& run, const HardPress& press) {
    std::vector<GameState> starts;
    const Route route = route_from_run(bundle.level, bundle.tuning, run.spans, &starts);
    Simulation game(bundle.level, bundle.tuning);
    for (InputPlayback playback(run.spans); !has_succeeded(game, press); game.tick(playback.next())) {
        if (playback.finished()) return 0;
    }
    const auto leg = static_cast<size_t>(
        std::ranges::count_if(starts, [&](const GameState& start) { return start.tick < game.state().tick; }) - 1);
    // The press may lie in the leg before, and a late one may succeed only in the leg after.
    const size_t first = leg - std::min<size_t>(leg, 2);
    const RouteLeg joined = joined_legs(std::span(route).subspan(first, std::min(leg + 2, route.size()) - first));
    const auto as_played = move_ticks_until_success(game, starts[first], plan_of(joined), press);
    const size_t gesture = as_played ? last_gesture(joined.moves, std::min(as_played->size(), joined.moves.size())) : 0;
    if (gesture == 0) return 0;

    int widest = 0;
    std::optional<int> earliest;
    for (int shift = -widest_shift_ticks; shift <= widest_shift_ticks; ++shift) {
        LegPlan plan = plan_of(joined);
        plan[gesture - 1].shift_ticks = shift;
        const auto began = move_ticks_until_success(game, starts[first], std::move(plan), press);
        if (!began || began->size() <= gesture) {
            earliest.reset();
            continue;
        }
        if (!earliest) earliest = (*began)[gesture];
        widest = std::max(widest, (*began)[gesture] - *earliest + 1);
    }
    return widest;
}

}  // namespace fox::test
