#include <fmt/format.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "support/invariants.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr int ticks_a_run = 2500;

// The hero starts at a random checkpoint, so that runs reach every part of the level.
GameState play(const TestLevel& level, uint64_t input_seed, bool watch_for_faults) {
    TestRun run(level);
    Random random(input_seed);
    GameState start = run.state();
    for (EntityId id = 0; id < std::ssize(run.level().objects); ++id) {
        if (run.level().objects[id].spec.is_spawn_point && random.chance(0.4)) start.progress.checkpoint = id;
    }
    run.simulation().restore(start);
    run.tap(reset);
    if (watch_for_faults) {
        run.after_each_tick = [&] {
            if (const auto fault = broken_invariant(run.level(), run.state())) {
                RC_FAIL(fmt::format("tick {}: not finite, or inside the terrain: {}", run.state().tick, *fault));
            }
        };
    }
    return run.mash_buttons(random, ticks_a_run).state();
}

// For a long run: RC_PARAMS="max_success=4000 seed=2" build/tests/properties_tests
TEST(RandomPlay, StaysFiniteStaysOutOfTheTerrainAndRepeats) {
    setenv("RC_PARAMS", "max_success=12 seed=1", 0);
    EXPECT_TRUE(rc::check([] {
        const auto any_seed = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
        const TestLevel level = random_level(*any_seed);
        const uint64_t input_seed = *any_seed;
        RC_LOG() << level.json();
        RC_ASSERT(play(level, input_seed, true) == play(level, input_seed, false));
    }));
}

}  // namespace
}  // namespace fox::test
