#include <gtest/gtest.h>

#include "game/kinds/logic/meddling_owl.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// The owl is the first object.
TestLevel owl_at_20(std::vector<std::string> others = {}) {
    others.insert(others.begin(), object("meddling_owl", {20, 3}, "owl", R"("targets": ["gate"])"));
    others.push_back(object("door", {300, 0}, "gate"));
    return {{ground({{0, 0}, {400, 0}})}, others, {2, 0}};
}

TEST(MeddlingOwl, ScreechesWhenTheFoxComesNearAndThenActsOnceAndForGood) {
    TestRun run(owl_at_20());
    EXPECT_EQ(run.wait(240).count(MeddlingOwl::screeched_event), 0);
    run.hold_until(right, [&] { return run.count(MeddlingOwl::screeched_event) > 0; });
    EXPECT_NEAR(run.feet().x, 11.7, 0.3);
    EXPECT_FALSE(run.wait(MeddlingOwl::screech_ticks - 2).state().is_on(0));
    EXPECT_TRUE(run.wait(1).state().is_on(0));
    run.hold(1, reset).wait(240).hold(300, right);
    EXPECT_TRUE(run.state().is_on(0));
    EXPECT_EQ(run.count(MeddlingOwl::screeched_event), 1);
}

TEST(MeddlingOwl, WaitsToBeActivatedIfAnythingTargetsHim) {
    TestRun run(owl_at_20({object("zone", {30, 0}, "", R"("targets": ["owl"])")}));
    run.hold_until(right, [&] { return run.count(MeddlingOwl::screeched_event) > 0; });
    EXPECT_GT(run.feet().x, 28);
}

TEST(MeddlingOwl, StillActsIfAPortalTakesTheFoxAwayFirst) {
    TestRun run(owl_at_20({object("portal", {14, 0}, "", R"("to": "far")"), object("portal", {200, 0}, "far")}));
    run.hold_until(right, [&] { return run.feet().x > 100; });
    EXPECT_TRUE(run.wait(2).state().is_on(0));
}

TEST(Goal, OnlyASecretOneCountsAsASecretExit) {
    const TestLevel level{{ground({{-20, 0}, {20, 0}})},
                          {object("goal", {8, 0}), object("goal", {-8, 0}, "", R"("secret": true)")},
                          {0, 0}};
    TestRun plain(level);
    EXPECT_TRUE(plain.hold(240, right).state().is_won());
    EXPECT_FALSE(plain.state().won_by_secret_exit());
    EXPECT_TRUE(TestRun(level).hold(240, left).state().won_by_secret_exit());
}

}  // namespace
}  // namespace fox::test
