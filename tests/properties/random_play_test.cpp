#include <fmt/format.h>
#include <rapidcheck.h>
#include <cstdlib>
#include "support/faults.hpp"
#include "support/random_levels.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

constexpr int ticks_a_run = 2500;

// He starts at a checkpoint, so that runs reach every part of the level.
State play(const Sketch& sketch, uint64_t input_seed, bool watch_for_faults) {
    Trial run(sketch);
    Random random(input_seed);
    State start = run.state();
    for (ThingId id = 0; id < std::ssize(run.level().objects); ++id) {
        if (run.level().objects[id].blueprint.is_arrival && random.chance(0.4)) start.progress.checkpoint = id;
    }
    run.simulation().restore(start);
    run.tap(reset);
    if (watch_for_faults) {
        run.after_each_tick = [&] {
            if (const auto fault = fault_in(run.level(), run.state())) {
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
        const Sketch sketch = random_sketch(*any_seed);
        const uint64_t input_seed = *any_seed;
        RC_LOG() << sketch.json();
        RC_ASSERT(play(sketch, input_seed, true) == play(sketch, input_seed, false));
    }));
}

}  // namespace
}  // namespace fox::test
