// Plays each level that it is given with sloppy fingers, and prints where that hurts. docs/campaign.md has the method.

#include <fmt/format.h>

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "support/shipped.hpp"

namespace fox::test {
namespace {

constexpr int slip_ticks = ticks_per_second / 10;
constexpr int trial_ticks = 2 * ticks_per_second;
constexpr int ticks_between_starts = ticks_per_second / 4;
constexpr int trials_a_start = 8;
constexpr double spot_m = 8;
constexpr size_t spots_shown = 3;

using Inputs = std::vector<Input>;

// The inputs from `first` on, with each press that is still to come moved by up to a slip.
Inputs fumbled(const Inputs& run, int first, Random& random) {
    Inputs played(trial_ticks);
    const int last = std::min(first + trial_ticks + slip_ticks, static_cast<int>(run.size()));
    for (size_t index = 0; index < button_names.size(); ++index) {
        const auto button = static_cast<Button>(index);
        for (int tick = first, slip = 0; tick < last; ++tick) {
            if (!run[tick].has(button)) continue;
            if (tick > 0 && !run[tick - 1].has(button))
                slip = static_cast<int>(random.below(2 * slip_ticks + 1)) - slip_ticks;
            const int when = tick - first + slip;
            if (when >= 0 && when < trial_ticks) played[when] = played[when].with({button});
        }
    }
    return played;
}

struct Spot {
    Vec2 at;
    int hurts = 0;
    int deaths = 0;
};

struct Tally {
    int trials = 0;
    int longest_leg_ticks = 0;
    std::vector<Spot> spots;

    Spot& spot_at(Vec2 at) {
        const auto near = std::ranges::find_if(spots, [&](const Spot& spot) { return distance(spot.at, at) < spot_m; });
        return near != spots.end() ? *near : spots.emplace_back(Spot{at});
    }
};

// A fall is followed to its end, since a pit takes a while to kill.
void try_once(Simulation& trial, const Inputs& inputs, Tally& tally) {
    const Hero& hero = trial.state().hero;
    const int health = hero.health;
    Vec2 last_footing = trial.hero_feet();
    ++tally.trials;
    for (int tick = 0; tick < trial_ticks || (!hero.is_steady() && tick < 2 * trial_ticks); ++tick) {
        trial.tick(inputs[std::min(tick, trial_ticks - 1)]);
        if (hero.is_steady()) last_footing = trial.hero_feet();
        if (hero.health >= health) continue;
        Spot& spot = tally.spot_at(last_footing);
        ++(hero.alive() ? spot.hurts : spot.deaths);
        return;
    }
}

Tally play_sloppily(const Shipped& shipped) {
    Inputs run;
    for (Playback playback(shipped.run.stretches); !playback.finished();) run.push_back(playback.next());
    Simulation flawless(shipped.bundle->level, shipped.bundle->tuning);
    Simulation trial(shipped.bundle->level, shipped.bundle->tuning);
    const State& state = flawless.state();
    Random random;
    Tally tally;
    for (int leg_ticks = 0; state.tick < static_cast<int>(run.size());) {
        if (state.tick % ticks_between_starts == 0 && state.hero.is_steady()) {
            for (int count = 0; count < trials_a_start; ++count) {
                trial.restore(state);
                try_once(trial, fumbled(run, state.tick, random), tally);
            }
        }
        const ThingId checkpoint = state.progress.checkpoint;
        flawless.tick(run[state.tick]);
        leg_ticks = state.progress.checkpoint == checkpoint ? leg_ticks + 1 : 0;
        tally.longest_leg_ticks = std::max(tally.longest_leg_ticks, leg_ticks);
    }
    return tally;
}

void report(const std::string& level) {
    Tally tally = play_sloppily(shipped(level));
    Spot all;
    for (const Spot& spot : tally.spots) all = {{}, all.hurts + spot.hurts, all.deaths + spot.deaths};
    fmt::print("{}: of {} trials, {:.1f}% cost a heart and {:.1f}% kill; at most {} s between checkpoints\n", level,
               tally.trials, 100.0 * all.hurts / tally.trials, 100.0 * all.deaths / tally.trials,
               tally.longest_leg_ticks / ticks_per_second);
    std::ranges::stable_sort(tally.spots, std::greater{},
                             [](const Spot& spot) { return spot.hurts + 3 * spot.deaths; });
    tally.spots.resize(std::min(tally.spots.size(), spots_shown));
    for (const Spot& spot : tally.spots)
        fmt::print("  near {:.0f},{:.0f}: {} hurt, {} dead\n", spot.at.x, spot.at.y, spot.hurts, spot.deaths);
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) {
    try {
        for (const std::string& level : std::vector<std::string>(argv + 1, argv + argc)) fox::test::report(level);
    } catch (const std::exception& problem) {
        static_cast<void>(std::fputs(problem.what(), stderr));
        return 1;
    }
    return 0;
}
