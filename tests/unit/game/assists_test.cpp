#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr Input no_damage = Input::of(Assist::no_damage);
constexpr Input pit_rescue = Input::of(Assist::pit_rescue);
constexpr Input extra_jump = Input::of(Assist::extra_jump);

const TestLevel pit{{ground({{0, 0}, {20, 0}}), ground({{40, 0}, {80, 0}})}};

TEST(Assists, NoDamageKeepsEveryHeartFromEnemiesAndSpikes) {
    for (const char* kind : {"bristler", "spikes"}) {
        const TestLevel level{.objects = {object(kind, {9, 0})}};
        TestRun plain(level);
        plain.hold_until(right, [&] { return plain.hero().health < 3; });
        TestRun assisted(level);
        assisted.after_each_tick = [&] { ASSERT_EQ(assisted.hero().health, 3) << kind; };
        assisted.hold(600, right + no_damage);
    }
}

TEST(Assists, ARescuePutsTheHeroOnSafeGroundShortOfThePit) {
    TestRun run(pit);
    run.hold_until(right + pit_rescue, [&] { return run.count(events::respawned) > 0; }).wait(120);
    EXPECT_EQ(run.deaths(), 0);
    EXPECT_TRUE(run.grounded());
    EXPECT_NEAR(run.feet().x, 17.5, 1.5);
    EXPECT_GT(TestRun(pit).hold(600, right + no_damage).deaths(), 0);
}

TEST(Assists, ThereIsOneExtraJumpBetweenLandings) {
    TestRun run({});
    for (int landings = 0; landings < 2; ++landings) {
        run.land().hold(40, jump + extra_jump).tap(extra_jump);
        EXPECT_TRUE(run.tap(jump + extra_jump).rising());
        run.hold(40, jump + extra_jump).tap(extra_jump);
        EXPECT_FALSE(run.tap(jump + extra_jump).rising());
    }
    EXPECT_FALSE(run.land().wait(1).hold(40, jump).wait(1).tap(jump).rising());
}

}  // namespace
}  // namespace fox::test
