#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "properties/energy_account.hpp"
#include "support/invariants.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr int ticks_between_escapes = 500;
constexpr int escapes_a_run = 5;
// Gravity is applied once a tick, so a sharp bend at top speed can be misjudged by this much, in joules a kilogram.
constexpr double energy_tolerance = 8;

// Returns whether the hero can be got on to his feet, and then half a metre from where he is.
bool can_get_away(const TestRun& run, const Tuning& tuning) {
    Simulation copy(run.level(), tuning);
    for (const Input way : {right + jump, left + jump, right, left, jump, down}) {
        copy.restore(run.state());
        const Hero& hero = copy.state().hero;
        const auto is_free = [&] { return hero.mode == HeroMode::on_foot || hero.is_swimming() || !hero.alive(); };
        for (int tick = 0; tick < 10 * ticks_per_second && (tick < 2 || !is_free()); ++tick) copy.tick(nothing);
        if (!is_free()) return false;
        const Vec2 from = hero.motion.centre;
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            copy.tick(tick % 60 < 50 ? way : way.without(jump));
            if (distance(hero.motion.centre, from) > 0.5) return true;
        }
    }
    return false;
}

void play_on_curves(bool with_objects) {
    const auto any_seed = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
    const uint64_t seed = *any_seed;
    const TestLevel level = random_curved_level(seed, with_objects);
    RC_LOG() << level.json();
    TestRun run(level);
    EnergyAccount energy;
    const auto fail = [&](std::string_view what) {
        RC_FAIL(fmt::format("tick {}, at {}, {}: {}", run.state().tick, run.feet().x, run.feet().y, what));
    };
    run.after_each_tick = [&] {
        if (const auto fault = broken_invariant(run.level(), run.state()))
            fail("not finite, or inside something: " + *fault);
        if (!with_objects && energy.excess_after_tick(run.simulation()) > energy_tolerance) fail("energy from nowhere");
    };
    Random random(seed);
    for (int escape = 0; escape < escapes_a_run; ++escape) {
        // A long roll makes sure that the random presses meet the curves at speed.
        const int rolling_ticks = static_cast<int>(random.below(ticks_between_escapes));
        run.hold(rolling_ticks, right + down).mash_buttons(random, ticks_between_escapes - rolling_ticks);
        if (!can_get_away(run, shipped_tuning())) fail("stuck");
    }
}

// For a long run: RC_PARAMS="max_success=2000 seed=2" build/tests/properties_tests --gtest_filter='CurvedPlay*'
TEST(CurvedPlay, BareTerrainNeverTrapsHimOrGivesEnergy) {
    setenv("RC_PARAMS", "max_success=12 seed=1", 0);
    EXPECT_TRUE(rc::check([] { play_on_curves(false); }));
}

TEST(CurvedPlay, ObjectsNeverTrapHimOrSwallowHim) {
    setenv("RC_PARAMS", "max_success=12 seed=1", 0);
    EXPECT_TRUE(rc::check([] { play_on_curves(true); }));
}

}  // namespace
}  // namespace fox::test
