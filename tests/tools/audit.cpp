// Checks the claims in tests/campaign of each level that it is given. docs/campaign.md explains them.

#include <fmt/format.h>

#include "prover/search.hpp"
#include "support/design_notes.hpp"

namespace fox::test {
namespace {

constexpr int64_t most_ticks = 4'000'000;
constexpr int64_t least_ticks_without = 300'000;
constexpr double arrival_m = 1.5;

// The ticks that it took, or nothing. One thread makes it the same each time.
std::optional<int64_t> solve(const Level& level, const Tuning& tuning, const KeyStretch& stretch, const IdSet& gone,
                             int64_t ticks) {
    Beginning beginning = stretch.beginning;
    beginning.progress.collected = gone;  // What is collected is never put in the world.
    const AirGrid grid(level);
    const Guide guide(grid, {stretch.end + up * 0.5});
    const auto is_through = [&](const State& state) {
        const Vec2 feet = state.hero.motion.centre - up * tuning.hero.radius_m;
        return state.outcome == Outcome::won || (state.hero.is_steady() && distance(feet, stretch.end) < arrival_m);
    };
    Effort effort;
    const Quest quest{Simulation(level, tuning, beginning).state(), guide, is_through, ticks};
    return search(level, tuning, quest, effort).route ? std::optional(effort.ticks.load()) : std::nullopt;
}

bool needs_its_idea(const DesignNotes& notes) {
    const Level& level = notes.bundle->level;
    Tuning tuning = notes.bundle->tuning;
    const auto with_it = solve(level, tuning, notes.stretch, {}, most_ticks);
    if (!with_it) {
        fmt::print("  FAILS: the stretch was not solved in {} ticks of search\n", most_ticks);
        return false;
    }
    if (notes.stretch.without_roll) tuning.roll.start_speed_mps = std::numeric_limits<double>::infinity();
    const int64_t allowed = std::max(3 * *with_it, least_ticks_without);
    const auto without_it = solve(level, tuning, notes.stretch, notes.stretch.without, allowed);
    fmt::print("  {}solved in {} ticks of search; without its key piece, {} in {}\n", without_it ? "FAILS: " : "",
               *with_it, without_it ? "also solved" : "not solved", without_it.value_or(allowed));
    return !without_it;
}

bool audit(const std::string& level, bool only_presses) {
    const DesignNotes notes = design_notes_of(level);
    fmt::print("{}: {}\n", level, notes.idea);
    for (const HardPress& press : notes.presses)
        fmt::print("  a window of {} ticks: {}\n", window_ticks(*notes.bundle, press), press.what);
    return only_presses || needs_its_idea(notes);
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) {
    std::vector<std::string> levels(argv + 1, argv + argc);
    const bool only_presses = std::erase(levels, "--presses") > 0;
    bool all_hold = true;
    try {
        for (const std::string& level : levels) all_hold = fox::test::audit(level, only_presses) && all_hold;
    } catch (const std::exception& problem) {
        static_cast<void>(std::fputs(problem.what(), stderr));
        return 1;
    }
    return all_hold ? 0 : 1;
}
