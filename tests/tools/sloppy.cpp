// Replays each level that it is given with mistimed presses, and prints where the hero gets hurt. docs/campaign.md
// explains the method.

#include <fmt/format.h>

#include "core/math/random.hpp"
#include "core/ticks.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

constexpr int slip_ticks = ticks_per_second / 10;
constexpr int trial_ticks = 2 * ticks_per_second;
constexpr int ticks_between_starts = ticks_per_second / 4;
constexpr int trials_a_start = 8;
constexpr double spot_m = 8;
constexpr size_t spots_shown = 3;

using Inputs = std::vector<Input>;

// Returns the inputs from tick `first` on, with each later press shifted by up to `slip_ticks`.
Inputs mistimed(const Inputs& run, int first, Random& random) {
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

// A place where trials ended badly.
struct Spot {
    Vec2 at;
    int hurts = 0;
    int deaths = 0;
};

// The results of all the trials in one level.
struct TrialResults {
    int trials = 0;
    int longest_leg_ticks = 0;
    std::vector<Spot> spots;

    Spot& spot_at(Vec2 at) {
        const auto near = std::ranges::find_if(spots, [&](const Spot& spot) { return distance(spot.at, at) < spot_m; });
        return near != spots.end() ? *near : spots.emplace_back(Spot{at});
    }
};

// A fall is followed to its end, since a pit takes a while to kill.
void try_once(Simulation& trial, const Inputs& inputs, TrialResults& results) {
    const Hero& hero = trial.state().hero;
    const int health = hero.health;
    Vec2 last_ground_position = trial.hero_feet();
    ++results.trials;
    for (int tick = 0; tick < trial_ticks || (!hero.is_supported() && tick < 2 * trial_ticks); ++tick) {
        trial.tick(inputs[std::min(tick, trial_ticks - 1)]);
        if (hero.is_supported()) last_ground_position = trial.hero_feet();
        if (hero.health >= health) continue;
        Spot& spot = results.spot_at(last_ground_position);
        ++(hero.alive() ? spot.hurts : spot.deaths);
        return;
    }
}

TrialResults play_sloppily(const ShippedLevel& shipped) {
    Inputs run;
    for (InputPlayback playback(shipped.run.spans); !playback.finished();) run.push_back(playback.next());
    Simulation flawless(shipped.bundle->level, shipped.bundle->tuning);
    Simulation trial(shipped.bundle->level, shipped.bundle->tuning);
    const GameState& state = flawless.state();
    Random random;
    TrialResults results;
    for (int leg_ticks = 0; state.tick < static_cast<int>(run.size());) {
        if (state.tick % ticks_between_starts == 0 && state.hero.is_supported()) {
            for (int count = 0; count < trials_a_start; ++count) {
                trial.restore(state);
                try_once(trial, mistimed(run, state.tick, random), results);
            }
        }
        const EntityId checkpoint = state.progress.checkpoint;
        flawless.tick(run[state.tick]);
        leg_ticks = state.progress.checkpoint == checkpoint ? leg_ticks + 1 : 0;
        results.longest_leg_ticks = std::max(results.longest_leg_ticks, leg_ticks);
    }
    return results;
}

void report(const std::string& level) {
    TrialResults results = play_sloppily(load_shipped_level(level));
    Spot all;
    for (const Spot& spot : results.spots) all = {{}, all.hurts + spot.hurts, all.deaths + spot.deaths};
    fmt::print("{}: of {} trials, {:.1f}% cost a heart and {:.1f}% kill; at most {} s between checkpoints\n", level,
               results.trials, 100.0 * all.hurts / results.trials, 100.0 * all.deaths / results.trials,
               results.longest_leg_ticks / ticks_per_second);
    std::ranges::stable_sort(results.spots, std::greater{},
                             [](const Spot& spot) { return spot.hurts + 3 * spot.deaths; });
    results.spots.resize(std::min(results.spots.size(), spots_shown));
    for (const Spot& spot : results.spots)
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
