// Checks the claims in tests/content/claims for each level that it is given. docs/campaign.md explains them.

#include <fmt/format.h>

#include "prover/search/search.hpp"
#include "routes/press_window.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

constexpr int64_t most_ticks = 4'000'000;
constexpr int64_t least_ticks_without = 300'000;
constexpr double arrival_m = 1.5;

// Returns the ticks of search that solved the stretch, or nothing. Using one thread makes the count repeatable.
std::optional<int64_t> solve(const Level& level, const Tuning& tuning, const KeyStretch& stretch, const IdSet& gone,
                             int64_t ticks) {
    RunStart spawn = stretch.spawn;
    spawn.progress.collected = gone;  // Collected objects are never put in the world.
    const NavigationGrid grid(level);
    const DistanceField distances(grid, {stretch.end + up * 0.5});
    const auto is_through = [&](const GameState& state) {
        const Vec2 feet = state.hero.motion.centre - up * tuning.hero.radius_m;
        return state.outcome == Outcome::won || (state.hero.is_supported() && distance(feet, stretch.end) < arrival_m);
    };
    SearchBudget budget;
    const SearchRequest request{Simulation(level, tuning, spawn).state(), distances, is_through, ticks};
    return search(level, tuning, request, budget).path ? std::optional(budget.ticks.load()) : std::nullopt;
}

bool needs_its_idea(const DesignClaims& claims) {
    const Level& level = claims.bundle->level;
    Tuning tuning = claims.bundle->tuning;
    const auto with_it = solve(level, tuning, claims.stretch, {}, most_ticks);
    if (!with_it) {
        fmt::print("  FAILS: the stretch was not solved in {} ticks of search\n", most_ticks);
        return false;
    }
    if (claims.stretch.without_roll) tuning.roll.start_speed_mps = std::numeric_limits<double>::infinity();
    const int64_t allowed = std::max(3 * *with_it, least_ticks_without);
    const auto without_it = solve(level, tuning, claims.stretch, claims.stretch.without, allowed);
    fmt::print("  {}solved in {} ticks of search; without its key piece, {} in {}\n", without_it ? "FAILS: " : "",
               *with_it, without_it ? "also solved" : "not solved", without_it.value_or(allowed));
    return !without_it;
}

bool audit(const std::string& level, bool only_presses) {
    const DesignClaims claims = load_design_claims(level);
    fmt::print("{}: {}\n", level, claims.idea);
    const InputRecording run = load_shipped_level(level).run;
    for (const HardPress& press : claims.presses)
        fmt::print("  a window of {} ticks: {}\n", window_ticks(*claims.bundle, run, press), press.what);
    return only_presses || needs_its_idea(claims);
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
